AC_PREREQ([2.69])
AC_INIT([tabiya], [1.0.0])
AC_CONFIG_SRCDIR([src/chess/position.c])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_HEADERS([config.h])
AM_INIT_AUTOMAKE([foreign subdir-objects -Wall -Werror])
AM_SILENT_RULES([yes])

AC_PROG_CC
AM_PROG_AR
AC_PROG_RANLIB
PKG_PROG_PKG_CONFIG

PKG_CHECK_MODULES([NCURSES], [ncursesw])
AC_SUBST([READLINE_LIBS], [-lreadline])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
