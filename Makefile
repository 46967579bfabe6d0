# Each target is a task of tasks.py, which does its own set-up and also runs without make.
PYTHON ?= python3
TASKS = play site test test-quick test-browsers test-packaging test-cluster \
	test-hosting test-lowest lint bench figures pins

.PHONY: $(TASKS)
$(TASKS):
	$(PYTHON) tasks.py $@ $(ARGS)
