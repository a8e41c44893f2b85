# The exported page in Chromium. It needs pdftotext too, and `make check` leaves it out.
EXTRA_DIST += tests/web/browser.py tests/web/page_test.py

.PHONY: check-web
check-web: tabiya$(EXEEXT)
	$(AM_TESTS_ENVIRONMENT) python3 -B $(srcdir)/tests/web/page_test.py
