// QProcess starts a child that shares its parent's memory, which the thread sanitizer cannot follow. Under
// that sanitizer alone, the child gets a copy, as from fork.

#ifdef __has_feature
#if __has_feature(thread_sanitizer)

#include <cstdarg>

#include <sched.h>

extern "C" int __interceptor_clone(int (*run)(void*), void* stack, int flags, void* argument, int* pidFile,
                                   void* threadStorage, int* childId);

extern "C" int clone(int (*run)(void*), void* stack, int flags, void* argument, ...) noexcept {
    std::va_list rest;
    va_start(rest, argument);
    int* const pidFile = va_arg(rest, int*);
    va_end(rest);
    return __interceptor_clone(run, stack, flags & ~(CLONE_VM | CLONE_VFORK), argument, pidFile, nullptr,
                               nullptr);
}

#endif
#endif
