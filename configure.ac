AC_PREREQ([2.69])
AC_INIT([tabiya], [1.1.0])
AC_CONFIG_SRCDIR([src/chess/position.c])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_HEADERS([config.h])
AC_REQUIRE_AUX_FILE([tap-driver.sh])
AM_INIT_AUTOMAKE([1.14 foreign subdir-objects tar-ustar -Wall -Werror])
AM_SILENT_RULES([yes])

dnl TABIYA_MISSING(WHAT, DEBIAN, FEDORA, ARCH-AND-HOMEBREW) stops, and names the package to install.
AC_DEFUN([TABIYA_MISSING],
  [AC_MSG_ERROR([$1 was not found. Install $2 (Debian, Ubuntu), $3 (Fedora) or $4 (Arch, Homebrew).])])

dnl TABIYA_OPTIONAL(MODULE, PREFIX, PURPOSE, DEBIAN, FEDORA, ARCH-AND-HOMEBREW) adds --with-MODULE.
dnl If the library is used, it defines HAVE_PREFIX and adds to OPTIONAL_CFLAGS and LIBS.
AC_DEFUN([TABIYA_OPTIONAL],
  [AC_ARG_WITH([$1], [AS_HELP_STRING([--with-$1], [$3 @<:@default: if it is found@:>@])],
     [], [with_$1=check])
   AS_IF([test "$with_$1" != no],
     [PKG_CHECK_MODULES([$2], [$1],
       [AC_DEFINE([HAVE_$2], [1], [Define to 1 to $3 with $1.])
        OPTIONAL_CFLAGS="$OPTIONAL_CFLAGS $$2_CFLAGS"
        LIBS="$$2_LIBS $LIBS"],
       [AS_IF([test "$with_$1" = check],
         [AC_MSG_NOTICE([without $1 ($4), tabiya cannot $3])],
         [TABIYA_MISSING([$1], [$4], [$5], [$6])])])])])
AC_SUBST([OPTIONAL_CFLAGS])

AC_PROG_CC
AM_PROG_AR
AC_PROG_RANLIB
AC_PROG_AWK
AC_PROG_SED

m4_ifndef([PKG_PROG_PKG_CONFIG], [m4_fatal([pkg-config's macros were not found. Install pkg-config.])])
PKG_PROG_PKG_CONFIG
AS_IF([test -z "$PKG_CONFIG"],
  [TABIYA_MISSING([pkg-config], [pkg-config], [pkgconf-pkg-config], [pkgconf])])

dnl glibc and musl declare wcwidth() only with _XOPEN_SOURCE. The BSDs declare everything without
dnl it, and with it hide three names that POSIX lacks.
AC_MSG_CHECKING([whether _XOPEN_SOURCE hides flock, SIGWINCH or _SC_NPROCESSORS_ONLN])
FEATURE_CPPFLAGS='-D_DEFAULT_SOURCE -D_DARWIN_C_SOURCE -D_FILE_OFFSET_BITS=64'
saved_CPPFLAGS=$CPPFLAGS
CPPFLAGS="$CPPFLAGS $FEATURE_CPPFLAGS -D_XOPEN_SOURCE=700"
AC_COMPILE_IFELSE(
  [AC_LANG_PROGRAM([[#include <signal.h>
                     #include <sys/file.h>
                     #include <unistd.h>]],
     [[(void)flock; return LOCK_EX + SIGWINCH + _SC_NPROCESSORS_ONLN;]])],
  [AC_MSG_RESULT([no])
   FEATURE_CPPFLAGS="$FEATURE_CPPFLAGS -D_XOPEN_SOURCE=700"],
  [AC_MSG_RESULT([yes])])
CPPFLAGS=$saved_CPPFLAGS
AC_SUBST([FEATURE_CPPFLAGS])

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

dnl Both libraries ask for an _XOPEN_SOURCE of their own, which would undo the choice above.
dnl ncurses then has to be told to declare its wide functions.
without_xopen='s/-D_XOPEN_SOURCE=[[0-9]]*//g'
NCURSES_CFLAGS=`AS_ECHO(["$NCURSES_CFLAGS -DNCURSES_WIDECHAR=1"]) | $SED "$without_xopen"`
READLINE_CFLAGS=`AS_ECHO(["$READLINE_CFLAGS"]) | $SED "$without_xopen"`

TABIYA_OPTIONAL([libarchive], [LIBARCHIVE], [read archives, and bzip2, xz and zstd files],
  [libarchive-dev], [libarchive-devel], [libarchive])
TABIYA_OPTIONAL([cairo], [CAIRO], [draw the board as an image],
  [libcairo2-dev], [cairo-devel], [cairo])
dnl Pango is of no use without cairo.
AS_IF([test -z "$CAIRO_LIBS" && test "$with_pangocairo" != yes], [with_pangocairo=no])
TABIYA_OPTIONAL([pangocairo], [PANGO], [write PDF], [libpango1.0-dev], [pango-devel], [pango])
AS_IF([test -n "$PANGO_LIBS" && test -z "$CAIRO_LIBS"],
  [AC_MSG_ERROR([--with-pangocairo needs cairo too.])])
AM_CONDITIONAL([HAVE_PANGO], [test -n "$PANGO_LIBS"])
TABIYA_OPTIONAL([libcurl], [CURL], [reach Lichess and chess.com],
  [libcurl4-openssl-dev], [libcurl-devel], [curl])
TABIYA_OPTIONAL([jansson], [JANSSON], [read the replies of Lichess and chess.com],
  [libjansson-dev], [jansson-devel], [jansson])
TABIYA_OPTIONAL([nettle], [NETTLE], [log in to Lichess through a browser],
  [nettle-dev], [nettle-devel], [nettle])
TABIYA_OPTIONAL([libsixel], [SIXEL], [show images in sixel terminals],
  [libsixel-dev], [libsixel-devel], [libsixel])
TABIYA_OPTIONAL([libutf8proc], [UTF8PROC], [match names whatever their accents],
  [libutf8proc-dev], [utf8proc-devel], [libutf8proc or utf8proc])
TABIYA_OPTIONAL([sqlite3], [SQLITE], [keep training progress],
  [libsqlite3-dev], [sqlite-devel], [sqlite])
TABIYA_OPTIONAL([zlib], [ZLIB], [read gzip files], [zlib1g-dev], [zlib-devel], [zlib])

dnl Fathom has no pkg-config file.
AC_ARG_WITH([fathom],
  [AS_HELP_STRING([--with-fathom], [read endgame tablebases @<:@default: if it is found@:>@])],
  [], [with_fathom=check])
AS_IF([test "$with_fathom" != no],
  [AC_CHECK_HEADER([tbprobe.h], [AC_SEARCH_LIBS([tb_free], [fathom], [have_fathom=yes])])
   AS_IF([test "$have_fathom" = yes],
     [AC_DEFINE([HAVE_FATHOM], [1], [Define to 1 to read endgame tablebases with Fathom.])],
     [test "$with_fathom" = check],
     [AC_MSG_NOTICE([without Fathom (libfathom-dev), tabiya cannot read endgame tablebases])],
     [AC_MSG_ERROR([Fathom was not found. Install libfathom-dev (Debian, Ubuntu), or build it.])])])

PKG_CHECK_MODULES([CMOCKA], [cmocka], [have_cmocka=yes],
  [have_cmocka=no
   AC_MSG_NOTICE([without cmocka (libcmocka-dev), 'make check' cannot run])])
AM_CONDITIONAL([HAVE_CMOCKA], [test "$have_cmocka" = yes])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
