# This keeps to GNU make 3.81, which macOS ships, and to what BSD's tools have.

# The variables that each target takes. The end of this file reads them.
takes.moves := height puzzle raw
takes.ascii := height puzzle move
takes.times := example height puzzle raw move
takes.bench := rounds against
takes.test-all := trybuild

.PHONY: moves ascii times bench test test-all lint clean help

# The build fails on purpose. It is a success here if the answer was its only error.
moves: ## Make the compiler print the moves: height=0..23 puzzle=cyclic raw=1
	@log=$$(mktemp) && trap 'rm -f "$$log"' EXIT && trap exit INT TERM && \
	cargo build --color never --example moves 2>&1 | tee "$$log" && \
	grep -qF 'but trait `Answer<Moves<' "$$log" && grep -qF 'due to 1 previous error' "$$log"

ascii: ## Make the compiler draw every step (height=0..14) or one (height=1..64 move=K): puzzle=cyclic
	@cargo run --quiet --example ascii

# The default heights of `times`. Two puzzles have too many moves to print the usual ones.
override usual_heights := 4,8,12,16..21
override default_heights = $(if $(filter cyclic adjacent,$(HANOI_PUZZLE)),6..14,$(usual_heights))

# `hanoi` only starts rustc and waits for it, so it is built without optimisation.
times: ## Time solving beside printing, or other examples: example=append,nested heights=1..10 puzzle=classic
	@mkdir -p target
	@cargo run --manifest-path cli/Cargo.toml -- time compile --example="$${TIMES_EXAMPLE:-solve,moves}" \
		--heights="$${TIMES_HEIGHTS:-$(default_heights)}" $${HANOI_PUZZLE:+--puzzle="$$HANOI_PUZZLE"} \
		--csv target/times.csv --plot target/times.svg
	@test -n "$$TIMES_EXAMPLE" || printf '%s\n' '' \
		'`solve` pays for linking, and then once for each distinct goal, of which a disc adds only a few.' \
		'`moves` finds the same solution, and then pays to print every move: see its output column.'
	@printf '%s\n' '' 'Wrote target/times.csv and target/times.svg.'

bench: ## Time each job beside its baseline: rounds=7 against=COMMIT. Needs g++ and gcc
	@bash benches/run.sh

# The library, the command, the snapshots of errors, and the programs that the benchmarks time.
override packages := . cli tests/ui benches

test: ## Run the tests, less the tallest cases and the snapshots of errors
	cargo test
	cargo test --manifest-path cli/Cargo.toml

test-all: test ## Run every test: trybuild=overwrite writes the snapshots anew
	cargo test --tests -- --ignored
	cargo test --manifest-path cli/Cargo.toml -- --ignored
	cargo test --manifest-path tests/ui/Cargo.toml

lint: ## Check the formatting, the lints and the docs
	cargo check
	set -e; for package in $(packages); do \
		cargo fmt --check --manifest-path $$package/Cargo.toml; \
		cargo clippy --all-targets --manifest-path $$package/Cargo.toml -- --deny warnings; \
	done
	RUSTDOCFLAGS='--deny warnings' cargo doc --no-deps

clean: ## Remove all that was built
	for package in $(packages); do cargo clean --manifest-path $$package/Cargo.toml; done

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "make %-8s %s\n", $$1, $$2 }' Makefile

# The rest of this file checks the variables that were typed, and passes them to the recipes.

# The ways to spell each variable. On the command line, HANOI_ may come in front.
spellings.height := height heights HEIGHT HEIGHTS
spellings.puzzle := puzzle PUZZLE
spellings.raw := raw RAW
spellings.move := move MOVE
spellings.example := example EXAMPLE
spellings.rounds := rounds ROUNDS
spellings.against := against AGAINST
spellings.trybuild := trybuild TRYBUILD

# The names on the command line, less those that belong to make, cargo, rustc and their tools.
foreign := .% MAKE% GNUMAKEFLAGS SHELL VPATH CARGO% RUST% CLIPPY% SCCACHE% CC CXX AR CFLAGS \
	CXXFLAGS LDFLAGS LD_% PATH HOME TMPDIR TERM NO_COLOR LANG LC_% %_PROXY %_proxy
is_typed = $(filter command,$(origin $1))
typed := $(filter-out $(foreign),$(foreach .name,$(.VARIABLES),$(if $(call is_typed,$(.name)),$(.name))))

# $(call typed_as,height) is the spelling of `height` that was typed, if any.
typed_as = $(filter $(spellings.$1) $(addprefix HANOI_,$(spellings.$1)),$(typed))

# A variable that no goal takes is an error, and so is one that was typed in two spellings.
goals := $(or $(MAKECMDGOALS),moves)
taken := $(sort $(foreach goal,$(goals),$(takes.$(goal))))
unused := $(filter-out $(foreach name,$(taken),$(call typed_as,$(name))),$(typed))
$(if $(unused),$(error `make $(goals)` does not use $(unused); it takes $(or $(taken),no variables)))
$(foreach name,$(taken),$(if $(word 2,$(call typed_as,$(name))), \
	$(error $(call typed_as,$(name)) are one variable; give it once)))

# $(call given,height) is the text of `height`, if a goal takes it. The command line comes before
# the environment.
set_as = $(foreach name,$(spellings.$1),$(if $(value $(name)),$(name)))
given = $(if $(filter $1,$(taken)),$(value $(firstword $(call typed_as,$1) $(call set_as,$1))))

# That text stays text. `value` and `unexport` keep make from expanding it, and a recipe reads it
# from the environment, so the shell does not run it.
unexport $(typed)
override HANOI_HEIGHT := $(or $(call given,height),$(value HANOI_HEIGHT))
override HANOI_PUZZLE := $(or $(call given,puzzle),$(value HANOI_PUZZLE))
override HANOI_RAW := $(or $(call given,raw),$(value HANOI_RAW))
override HANOI_MOVE := $(or $(call given,move),$(value HANOI_MOVE))
override TIMES_EXAMPLE := $(call given,example)
override TIMES_HEIGHTS := $(call given,height)
override AGAINST := $(call given,against)
override ROUNDS := $(call given,rounds)
export HANOI_HEIGHT HANOI_PUZZLE HANOI_RAW HANOI_MOVE TIMES_EXAMPLE TIMES_HEIGHTS AGAINST ROUNDS

# trybuild refuses an empty TRYBUILD.
ifneq ($(call given,trybuild),)
override TRYBUILD := $(call given,trybuild)
export TRYBUILD
endif
