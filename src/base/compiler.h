/* Hints that GCC and Clang understand, and that other compilers may go without. */
#ifndef TABIYA_BASE_COMPILER_H
#define TABIYA_BASE_COMPILER_H

#ifdef __GNUC__
#define PRINTF_LIKE(format_index, first_argument) \
    __attribute__((format(printf, format_index, first_argument)))
#define ALWAYS_INLINE inline __attribute__((always_inline))
#define UNUSED __attribute__((unused))
#define PREFETCH(address) __builtin_prefetch(address)
#define LIKELY(condition) __builtin_expect((condition), 1)
#else
#define LIKELY(condition) (condition)
#define PREFETCH(address) ((void)(address))
#define UNUSED
#define PRINTF_LIKE(format_index, first_argument)
#define ALWAYS_INLINE inline
#endif

#endif
