// Runs a command once: measure INPUT OUTPUT COMMAND... Prints its wall time in seconds and its peak memory in KiB.
// A child's peak memory starts from its parent's, and a millisecond is lost in Python, so this is a small program.
#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include <cstdio>

static double now() {
    timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec + time.tv_nsec * 1e-9;
}

int main(int count, char** words) {
    if (count < 4) return 2;
    unlink(words[2]);
    const int input = open(words[1], O_RDONLY), output = open(words[2], O_WRONLY | O_CREAT, 0644);
    if (input < 0 || output < 0) return perror("measure"), 2;
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, input, 0);
    posix_spawn_file_actions_adddup2(&files, output, 1);

    pid_t child;
    int status;
    rusage usage;
    const double start = now();
    if (posix_spawn(&child, words[3], &files, nullptr, words + 3, environ) != 0) return 2;
    if (wait4(child, &status, 0, &usage) < 0 || status != 0) return 1;
    printf("%.9f %ld\n", now() - start, usage.ru_maxrss);
}
