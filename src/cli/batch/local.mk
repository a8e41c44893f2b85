tabiya_SOURCES += \
	src/cli/batch/arrange.c src/cli/batch/arrange.h \
	src/cli/batch/batch.c src/cli/batch/batch.h \
	src/cli/batch/inputs.c src/cli/batch/inputs.h \
	src/cli/batch/output.c src/cli/batch/output.h \
	src/cli/batch/overwrite.c src/cli/batch/overwrite.h \
	src/cli/batch/report.c src/cli/batch/report.h \
	src/cli/batch/scan.c src/cli/batch/scan.h \
	src/cli/batch/scan_flags.c \
	src/cli/batch/second_file.c src/cli/batch/second_file.h \
	src/cli/batch/series.c src/cli/batch/series.h \
	src/cli/batch/table_output.c src/cli/batch/table_output.h
