//! The simulated MPI library and the event loop that runs a job.
