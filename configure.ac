AC_PREREQ([2.69])
AC_INIT([tabiya], [1.0.0])
AC_CONFIG_SRCDIR([src/chess/position.c])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_HEADERS([config.h])
AC_REQUIRE_AUX_FILE([tap-driver.sh])
AM_INIT_AUTOMAKE([1.14 foreign subdir-objects tar-ustar -Wall -Werror])
AM_SILENT_RULES([yes])

dnl TABIYA_MISSING(WHAT, DEBIAN, FEDORA, ARCH-AND-HOMEBREW) stops, and names the package to install.
AC_DEFUN([TABIYA_MISSING],
  [AC_MSG_ERROR([$1 was not found. Install $2 (Debian, Ubuntu), $3 (Fedora) or $4 (Arch, Homebrew).])])

AC_PROG_CC
AM_PROG_AR
AC_PROG_RANLIB
AC_PROG_AWK
AC_PROG_SED

m4_ifndef([PKG_PROG_PKG_CONFIG], [m4_fatal([pkg-config's macros were not found. Install pkg-config.])])
PKG_PROG_PKG_CONFIG
AS_IF([test -z "$PKG_CONFIG"],
  [TABIYA_MISSING([pkg-config], [pkg-config], [pkgconf-pkg-config], [pkgconf])])

AC_SEARCH_LIBS([exp], [m], [],
  [TABIYA_MISSING([The maths library], [libc6-dev], [glibc-devel], [glibc])])
AC_SEARCH_LIBS([pthread_create], [pthread], [],
  [TABIYA_MISSING([The POSIX threads library], [libc6-dev], [glibc-devel], [glibc])])

dnl GNU libiconv renames its functions in the header, so AC_SEARCH_LIBS would not find them.
AC_DEFUN([TABIYA_ICONV_PROGRAM],
  [AC_LANG_PROGRAM([[#include <iconv.h>]], [[return iconv_close(iconv_open("UTF-8", "CP1252"));]])])
AC_MSG_CHECKING([for iconv])
AC_LINK_IFELSE([TABIYA_ICONV_PROGRAM], [AC_MSG_RESULT([in the C library])],
  [LIBS="-liconv $LIBS"
   AC_LINK_IFELSE([TABIYA_ICONV_PROGRAM], [AC_MSG_RESULT([-liconv])],
     [AC_MSG_RESULT([no])
      TABIYA_MISSING([iconv], [libc6-dev], [glibc-devel], [libiconv])])])

PKG_CHECK_MODULES([NCURSES], [ncursesw], [],
  [TABIYA_MISSING([ncursesw], [libncurses-dev], [ncurses-devel], [ncurses])])

dnl Older readlines have no pkg-config file. macOS's own "readline" is libedit, which lacks the
dnl function that is linked here.
PKG_CHECK_MODULES([READLINE], [readline], [], [READLINE_LIBS=-lreadline])
AC_MSG_CHECKING([whether readline is GNU readline 7 or later])
saved_CPPFLAGS=$CPPFLAGS
saved_LIBS=$LIBS
CPPFLAGS="$CPPFLAGS $READLINE_CFLAGS"
LIBS="$READLINE_LIBS $NCURSES_LIBS $LIBS"
AC_LINK_IFELSE(
  [AC_LANG_PROGRAM([[#include <stdio.h>
                     #include <readline/readline.h>]], [[rl_callback_sigcleanup();]])],
  [AC_MSG_RESULT([yes])],
  [AC_MSG_RESULT([no])
   TABIYA_MISSING([GNU readline], [libreadline-dev], [readline-devel], [readline])])
CPPFLAGS=$saved_CPPFLAGS
LIBS=$saved_LIBS

dnl Both libraries ask for an older _XOPEN_SOURCE than the one that Makefile.am defines.
without_xopen='s/-D_XOPEN_SOURCE=[[0-9]]*//g'
NCURSES_CFLAGS=`AS_ECHO(["$NCURSES_CFLAGS"]) | $SED "$without_xopen"`
READLINE_CFLAGS=`AS_ECHO(["$READLINE_CFLAGS"]) | $SED "$without_xopen"`

AC_ARG_WITH([libarchive],
  [AS_HELP_STRING([--with-libarchive], [read compressed files @<:@default: if it is found@:>@])],
  [], [with_libarchive=check])
AS_IF([test "$with_libarchive" != no],
  [PKG_CHECK_MODULES([LIBARCHIVE], [libarchive],
    [AC_DEFINE([HAVE_LIBARCHIVE], [1], [Define to 1 to read compressed files with libarchive.])
     LIBS="$LIBARCHIVE_LIBS $LIBS"],
    [AS_IF([test "$with_libarchive" = check],
      [AC_MSG_NOTICE([without libarchive (libarchive-dev), compressed files cannot be read])],
      [TABIYA_MISSING([libarchive], [libarchive-dev], [libarchive-devel], [libarchive])])])])

PKG_CHECK_MODULES([CMOCKA], [cmocka], [have_cmocka=yes],
  [have_cmocka=no
   AC_MSG_NOTICE([without cmocka (libcmocka-dev), 'make check' cannot run])])
AM_CONDITIONAL([HAVE_CMOCKA], [test "$have_cmocka" = yes])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
