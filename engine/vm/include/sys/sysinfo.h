/* How many processors there are. */
#ifndef _SYS_SYSINFO_H
#define _SYS_SYSINFO_H
int get_nprocs(void);
#endif
