/* OpenMP, on one thread. */
#ifndef _OMP_H
#define _OMP_H
typedef struct { int __state; } omp_lock_t;
typedef enum { omp_sched_static = 1, omp_sched_dynamic, omp_sched_guided, omp_sched_auto } omp_sched_t;
int omp_get_thread_num(void), omp_get_num_threads(void), omp_get_max_threads(void), omp_get_thread_limit(void);
int omp_get_num_procs(void), omp_in_parallel(void), omp_get_level(void), omp_get_dynamic(void), omp_get_nested(void);
void omp_set_num_threads(int count), omp_set_dynamic(int on), omp_set_nested(int on);
void omp_set_max_active_levels(int levels), omp_set_schedule(omp_sched_t kind, int chunk);
void omp_init_lock(omp_lock_t *lock), omp_destroy_lock(omp_lock_t *lock);
void omp_set_lock(omp_lock_t *lock), omp_unset_lock(omp_lock_t *lock);
int omp_test_lock(omp_lock_t *lock);
double omp_get_wtime(void), omp_get_wtick(void);
#endif
