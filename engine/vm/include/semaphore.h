/* Semaphores between threads, which are not supported. */
#ifndef _SEMAPHORE_H
#define _SEMAPHORE_H
typedef struct { long __state[4]; } sem_t;
int sem_init(sem_t *semaphore, int shared, unsigned value), sem_destroy(sem_t *semaphore);
int sem_wait(sem_t *semaphore), sem_post(sem_t *semaphore);
#endif
