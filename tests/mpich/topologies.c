// mpiexec -n 6
// Cartesian grids and distributed graphs, with their neighbour collectives.
#include "common.h"

static int out[12], in[12];
static MPI_Request request;

static void show_and_reset(const char *label) {
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    show_ints(label, in, 12);
    fill(in, 12, -1, 0);
}

static void dimensions(void) {
    int cases[][4] = {{6, 0, 0, 0}, {12, 0, 0, 0}, {7, 0, 0, 1}, {36, 0, 3, 0}, {64, 0, 0, 0}, {360, 0, 0, 0},
                      {1, 0, 0, 0}, {72, 0, 0, 1}, {16, 0, 0, 0}};
    for (int i = 0; i < LENGTH(cases); i++) {
        MPI_Dims_create(cases[i][0], 3, &cases[i][1]);
        show_ints("nodes and dims", cases[i], 4);
    }
}

static void exchange(MPI_Comm comm) {
    int counts[] = {2, 2, 2, 2}, places[] = {9, 0, 6, 3};
    MPI_Aint bytes[] = {36, 0, 24, 12};
    MPI_Datatype types[] = {MPI_INT, MPI_INT, MPI_INT, MPI_INT};
    MPI_Neighbor_allgather(out, 2, MPI_INT, in, 2, MPI_INT, comm);
    show_and_reset("allgather");
    MPI_Ineighbor_allgather(out, 1, MPI_INT, in, 1, MPI_INT, comm, &request);
    show_and_reset("iallgather");
    MPI_Neighbor_allgatherv(out, 2, MPI_INT, in, counts, places, MPI_INT, comm);
    show_and_reset("allgatherv");
    MPI_Ineighbor_allgatherv(out + 1, 2, MPI_INT, in, counts, places, MPI_INT, comm, &request);
    show_and_reset("iallgatherv");
    MPI_Neighbor_alltoall(out, 3, MPI_INT, in, 3, MPI_INT, comm);
    show_and_reset("alltoall");
    MPI_Ineighbor_alltoall(out, 1, MPI_INT, in, 1, MPI_INT, comm, &request);
    show_and_reset("ialltoall");
    MPI_Neighbor_alltoallv(out, counts, places, MPI_INT, in, counts, places, MPI_INT, comm);
    show_and_reset("alltoallv");
    MPI_Ineighbor_alltoallv(out + 1, counts, places, MPI_INT, in, counts, places, MPI_INT, comm, &request);
    show_and_reset("ialltoallv");
    MPI_Neighbor_alltoallw(out, counts, bytes, types, in, counts, bytes, types, comm);
    show_and_reset("alltoallw");
    MPI_Ineighbor_alltoallw(out + 1, counts, bytes, types, in, counts, bytes, types, comm, &request);
    show_and_reset("ialltoallw");
}

static void show_topology(MPI_Comm comm) {
    int kind;
    MPI_Topo_test(comm, &kind);
    printf("cart %d, graph %d, none %d\n", kind == MPI_CART, kind == MPI_DIST_GRAPH, kind == MPI_UNDEFINED);
}

static void show_grid(MPI_Comm grid) {
    int count, dims[2], periods[2], coords[2];
    show_topology(grid);
    MPI_Cartdim_get(grid, &count);
    MPI_Cart_get(grid, count, dims, periods, coords);
    for (int i = 0; i < count; i++) printf("at %d of %d, periodic %d\n", coords[i], dims[i], periods[i]);
}

static void cartesian(void) {
    MPI_Comm grid, other;
    int coords[2], wrapped, shifts[6];
    MPI_Cart_create(WORLD, 2, (int[]){2, 3}, (int[]){0, 1}, 0, &grid);
    MPI_Cart_coords(grid, right, 2, coords);
    SHOW(coords);
    MPI_Cart_rank(grid, (int[]){1, -1 - rank}, &wrapped);
    MPI_Cart_shift(grid, 0, 1, &shifts[0], &shifts[1]);
    MPI_Cart_shift(grid, 1, -1, &shifts[2], &shifts[3]);
    MPI_Cart_shift(grid, 1, 5, &shifts[4], &shifts[5]);
    printf("wrapped %d, ", wrapped);
    SHOW(shifts);
    exchange(grid);
    MPI_Comm_dup(grid, &other);
    show_grid(other);
    MPI_Comm_free(&other);
    MPI_Cart_sub(grid, (int[]){0, 1}, &other);
    show_grid(other);
    show_and_free("row", &other);
    MPI_Comm_free(&grid);
    MPI_Cart_create(WORLD, 2, (int[]){2, 2}, (int[]){0, 0}, 0, &grid);
    show_and_free("smaller grid", &grid);
}

static void show_graph(MPI_Comm graph) {
    int from_count, to_count, weighted, from[4], to[4], from_weights[4], to_weights[4];
    show_topology(graph);
    MPI_Dist_graph_neighbors_count(graph, &from_count, &to_count, &weighted);
    MPI_Dist_graph_neighbors(graph, from_count, from, weighted ? from_weights : MPI_UNWEIGHTED, to_count, to,
                             weighted ? to_weights : MPI_UNWEIGHTED);
    show_ints("from", from, from_count);
    show_ints("to", to, to_count);
    if (weighted) show_ints("weights from", from_weights, from_count);
    if (weighted) show_ints("weights to", to_weights, to_count);
}

static void graphs(void) {
    MPI_Comm graph;
    int from[] = {left, (rank + 3) % size}, to[] = {(rank + 3) % size, right};
    MPI_Dist_graph_create_adjacent(WORLD, 2, from, MPI_UNWEIGHTED, 2, to, MPI_UNWEIGHTED, MPI_INFO_NULL, 0, &graph);
    show_graph(graph);
    exchange(graph);
    MPI_Comm_free(&graph);
    // Each rank declares an edge between two others.
    MPI_Dist_graph_create(WORLD, 1, &left, (int[]){1}, &right, (int[]){10 + rank}, MPI_INFO_NULL, 0, &graph);
    show_graph(graph);
    MPI_Comm_free(&graph);
}

// A star round rank 0, which leaves the last two ranks out.
static void whole_graph(void) {
    MPI_Comm graph;
    int index[] = {3, 4, 5, 6}, edges[] = {2, 1, 3, 0, 0, 0}, places[2], counts[3], neighbours[3];
    MPI_Graph_map(WORLD, 4, index, edges, &places[0]);
    MPI_Cart_map(WORLD, 1, (int[]){5}, (int[]){0}, &places[1]);
    SHOW(places);
    MPI_Graph_create(WORLD, 4, index, edges, 0, &graph);
    if (graph == MPI_COMM_NULL) return;
    MPI_Graphdims_get(graph, &counts[0], &counts[1]);
    MPI_Graph_neighbors_count(graph, rank, &counts[2]);
    MPI_Graph_neighbors(graph, rank, counts[2], neighbours);
    SHOW(counts);
    show_ints("neighbours", neighbours, counts[2]);
    MPI_Graph_get(graph, 4, 6, in, in + 4);
    show_and_reset("index and edges");
    exchange(graph);
    MPI_Comm_free(&graph);
}

int main(void) {
    start();
    request = MPI_REQUEST_NULL;
    fill(out, 12, 100 * rank, 1);
    fill(in, 12, -1, 0);
    if (rank == 0) dimensions();
    show_topology(WORLD);
    cartesian();
    graphs();
    whole_graph();
    MPI_Finalize();
}
