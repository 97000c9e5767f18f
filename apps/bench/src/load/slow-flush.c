/* Preloaded into a server: while the file SLOW_DISK_SWITCH exists, each flush takes FLUSH_MS longer. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

static int flush(const char *name, int descriptor) {
  const char *path = getenv("SLOW_DISK_SWITCH");
  if (path && access(path, F_OK) == 0) {
    struct timespec left = {0, FLUSH_MS * 1000000L};
    while (nanosleep(&left, &left) == -1 && errno == EINTR) continue;
  }

  int (*real)(int) = dlsym(RTLD_NEXT, name);
  return real(descriptor);
}

int fsync(int descriptor) { return flush("fsync", descriptor); }

int fdatasync(int descriptor) { return flush("fdatasync", descriptor); }
