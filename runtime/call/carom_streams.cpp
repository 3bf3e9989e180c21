// Sends what a solution prints to standard error. It is a file of its own because <unistd.h> has
// names, such as `link`, that solutions use for theirs.

#include <unistd.h>

#include <cstdio>

namespace carom {

std::FILE* answers() {
    static std::FILE* real = fdopen(dup(1), "w");
    return real;
}

}  // namespace carom

// Before the solution's own initialisers, which may print.
__attribute__((constructor(101))) static void redirect() {
    carom::answers();
    dup2(2, 1);
}
