// Runs a C or C++ program many times, by forking it before any of its own code has run. `servers.rs` has the protocol.
// It is linked into a second build of the program, and defines no name that the program could have too.

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static const double SLICE_SECONDS = 0.1;

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec + time.tv_nsec / 1e9;
}

static long microseconds(struct timeval time) { return time.tv_sec * 1000000L + time.tv_usec; }

static int open_named(const char* variable, int flags) {
    const char* path = getenv(variable);
    int file = path ? open(path, flags) : -1;
    if (file < 0) _exit(1);
    return file;
}

static void move_to(int file, int stream) {
    dup2(file, stream);
    close(file);
}

// Returns 1 in each child, which then goes on into the program, and 0 in the server once the batch is done.
static int run_batch(void) {
    int inputs = open_named("CAROM_INPUT", O_RDONLY);
    int ends = open_named("CAROM_ENDS", O_WRONLY);
    move_to(open_named("CAROM_OUTPUT", O_WRONLY), 1);
    move_to(open_named("CAROM_ERRORS", O_WRONLY), 2);
    struct stat about;
    fstat(inputs, &about);
    char* batch = (char*)mmap(NULL, about.st_size, PROT_READ, MAP_PRIVATE, inputs, 0);
    close(inputs);
    if (batch == MAP_FAILED) _exit(1);

    double deadline = now() + SLICE_SECONDS;
    for (char* next = batch; next < batch + about.st_size && (next == batch || now() < deadline);) {
        long length = strtol(next, &next, 10);
        if (pwrite(0, next + 1, length, 0) != length || ftruncate(0, length) != 0) _exit(1);
        lseek(0, 0, SEEK_SET);
        next += 1 + length;
        pid_t child = fork();
        if (child == 0) {
            close(ends);
            return 1;
        }
        int status;
        struct rusage usage;
        if (wait4(child, &status, 0, &usage) < 0) _exit(1);
        char line[96];
        int size = snprintf(line, sizeof line, "%d %ld %ld %ld\n",
                            WIFSIGNALED(status) ? -WTERMSIG(status) : WEXITSTATUS(status),
                            microseconds(usage.ru_utime) + microseconds(usage.ru_stime), (long)lseek(1, 0, SEEK_END),
                            (long)lseek(2, 0, SEEK_END));
        if (write(ends, line, size) != size) _exit(1);
    }
    munmap(batch, about.st_size);
    close(ends);
    return 0;
}

// The first priority that is not the library's own.
__attribute__((constructor(101))) static void serve(void) {
    int requests = dup(0);
    int replies = dup(1);
    move_to(syscall(SYS_memfd_create, "input", 0), 0);
    char request;
    while (write(replies, "ready\n", 6) == 6 && read(requests, &request, 1) == 1) {
        if (run_batch()) {
            close(requests);
            close(replies);
            return;
        }
    }
    _exit(0);
}
