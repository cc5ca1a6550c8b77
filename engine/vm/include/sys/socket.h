/* Sockets, which are not supported. */
#ifndef _SYS_SOCKET_H
#define _SYS_SOCKET_H
#include <sys/types.h>
#define AF_INET 2
#define SOCK_STREAM 1
typedef unsigned socklen_t;
int socket(int domain, int type, int protocol);
#endif
