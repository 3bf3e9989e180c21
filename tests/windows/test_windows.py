"""carom on Windows, or under Wine. `CAROM` names the executable, and `python`, `node` and `g++` are on the PATH."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SOLUTIONS = ROOT / "examples/solutions"
CAROM = os.environ["CAROM"]
ONE_SHARK = "2 2 1\n1 2 0 1 5\n"
TWO_FAULTS = SOLUTIONS / "fishing/wrong_answer/other-two-faults.py"
ROOMY = ("--time-limit", "60", "--explain-time", "600")
SYSTEM = os.path.join(os.environ["SYSTEMROOT"], "system32")


class InAKoreanFolder(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="백준 풀이 ")))
        # Where carom builds, as under a Korean user name.
        self.temporary = self.folder / "임시 폴더"
        self.temporary.mkdir()
        self.environment = {**os.environ, "TMP": str(self.temporary), "TEMP": str(self.temporary)}

    def tearDown(self):
        self.assertEqual(list(self.temporary.glob("carom-*")), [])

    def write(self, name, text, encoding="utf-8"):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding)
        return path

    def carom(self, *words, status=0, **streams):
        streams = streams or {"input": ""}
        ran = subprocess.run(
            [CAROM, *words],
            cwd=self.folder,
            env=self.environment,
            capture_output=True,
            encoding="utf-8",
            check=False,
            **streams,
        )
        self.assertEqual(ran.returncode, status, ran.stdout + ran.stderr)
        return ran.stderr if status == 2 else ran.stdout

    def report(self, verdict, *words, command="judge"):
        found = json.loads(self.carom(command, *words, "--json", status=int(verdict != "accepted")))
        self.assertEqual(found["verdict"], verdict, found)
        return found

    def printed(self, *words):
        """What a program that prints no number prints for the first test."""
        found = self.report("wrong_answer", "fishing", *words, "--no-explain", *ROOMY)
        return found["counterexample"]["actual"].strip()


class Solving(InAKoreanFolder):
    def test_a_file_a_redirect_and_a_pipe_are_read_alike(self):
        for text in (ONE_SHARK, f"예제 입력 1\n{ONE_SHARK}예제 출력 1\n5\n"):
            for encoding in ("utf-8-sig", "utf-16", "cp949"):
                path = self.write("입력 1.txt", text, encoding)
                self.assertEqual(self.carom("solve", "낚시왕", path.name), "5\n")
                with path.open("rb") as file:
                    self.assertEqual(self.carom("solve", "fishing", stdin=file), "5\n")
            self.assertEqual(self.carom("solve", "fishing", input=text), "5\n")

    def test_korean_is_printed_and_written_to_korean_paths(self):
        self.assertIn("낚시왕", self.carom("rules", "--locale", "ko"))
        self.assertIn("없는 파일.txt", self.carom("solve", "ants", "없는 파일.txt", status=2))
        self.carom("replay", "fishing", "-o", "결과/재생.html", "--locale", "ko", input=ONE_SHARK)
        self.assertIn("낚시왕", (self.folder / "결과/재생.html").read_text("utf-8"))


class Judging(InAKoreanFolder):
    def test_a_right_program_is_accepted_under_a_name_that_gives_its_problem(self):
        self.write("낚시왕 풀이.cpp", (SOLUTIONS / "fishing/accepted/main.cpp").read_text())
        self.report("accepted", "낚시왕 풀이.cpp", *ROOMY)

    def test_each_failure_has_its_verdict(self):
        programs = {
            "wrong_answer": "print(-1)",
            "runtime_error": "[][0]",
            "compile_error": "print 1",
            "output_limit": "while True: print('x' * 999)",
            "memory_limit": "raise MemoryError",
        }
        for verdict, code in programs.items():
            self.report(verdict, "fishing", self.write("풀이.py", code), "--no-explain", *ROOMY)
        self.report("time_limit", "fishing", self.write("풀이.py", "while True: 0"), "--no-explain", "--time-limit=1")

    def test_a_crash_is_named(self):
        source = self.write("풀이.c", "int main(void) { return *(volatile int *)8; }")
        found = self.report("runtime_error", "fishing", source, "--no-explain", *ROOMY)
        self.assertEqual(found["counterexample"]["signal"], "ACCESS_VIOLATION")

    def test_a_child_ends_with_its_program(self):
        beats = self.folder / "beats"
        child = self.write(
            "child.py", f"import time\nwhile True: open({str(beats)!r}, 'a').write('.'); time.sleep(0.02)"
        )
        parent = f"""import os, subprocess, sys
subprocess.Popen([sys.executable, {str(child)!r}])
while not os.path.exists({str(beats)!r}): pass"""
        self.printed(self.write("parent.py", parent))
        before = beats.stat().st_size
        time.sleep(0.5)
        self.assertEqual(beats.stat().st_size, before)

    def test_javascript_reads_its_input_as_on_the_judge(self):
        programs = {
            "plain.js": "require('fs').readFileSync('/dev/stdin')",
            "asks.js": "require('fs').readFileSync(process.platform === 'linux' ? '/dev/stdin' : __dirname + '/in')",
            "module.mjs": "(await import('node:fs')).readFileSync('/dev/stdin')",
        }
        for name, read in programs.items():
            source = self.write(name, f"console.log({read}.length > 0 ? 'read' : 'empty')")
            self.assertEqual(self.printed(source), "read")


class Explaining(InAKoreanFolder):
    def test_the_checkup_blames_the_broken_rules_and_the_board_is_read(self):
        found = self.report("wrong_answer", "fishing", TWO_FAULTS, "--save", "반례", *ROOMY)["explanation"]
        self.assertEqual([check["rule"] for check in found["checkup"] if check["status"] == "fails"], ["turn", "eat"])
        self.assertEqual(found["own_board"]["variable"], "sharks")
        self.assertEqual(len(list((self.folder / "반례").iterdir())), 3)

    def test_a_fix_is_found(self):
        right = (SOLUTIONS / "fireballs/accepted/main.py").read_text()
        self.assertIn("// 5", right)
        source = self.write("파이어볼.py", right.replace("// 5", "// 4"))
        found = self.report("wrong_answer", source, "--fix", "--fix-time", "40", *ROOMY)
        self.assertIn("// 5", found["explanation"]["fix"]["diff"])

    def test_a_custom_problem_gets_a_counterexample(self):
        shutil.copytree(ROOT / "examples/problems/last-ant", self.folder / "개미 문제", copy_function=shutil.copyfile)
        words = ("개미 문제", "개미 문제/wrong.py", "--seed", "1", "--time", "120", *ROOMY)
        found = self.report("wrong_answer", *words, command="stress")["counterexample"]
        self.assertEqual(self.carom("solve", "개미 문제", input=found["input"]).split(), found["expected"].split())

    def test_warm_runs_start_afresh_and_leave_no_file_open(self):
        files = {name: self.folder / name for name in ("INPUT", "OUTPUT", "ERRORS", "ENDS")}
        code = "kept = open(0)\nprint(kept.read(), 'seen' in globals())\nseen = 1\nexit(3)"
        words = [sys.executable, ROOT / "runtime/warm/server.py", self.write("main.py", code)]
        environment = {**os.environ, **{f"CAROM_{name}": str(path) for name, path in files.items()}}
        with subprocess.Popen(
            words, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment, bufsize=0
        ) as server:
            self.assertEqual(server.stdout.readline(), b"ready\n")
            for word in ("one", "two", "three"):
                files["INPUT"].write_bytes(f"{len(word)}\n{word}".encode())
                server.stdin.write(b"\n")
                self.assertEqual(server.stdout.readline(), b"ready\n")
                self.assertEqual(files["ENDS"].read_text().split()[0], "3")
                self.assertEqual(files["OUTPUT"].read_text(), f"{word} False\n")
                for path in files.values():
                    path.unlink()


class Commands(InAKoreanFolder):
    def test_the_shell_joins_redirects_and_passes_on_the_status(self):
        source = self.write("main.c", '#include <stdio.h>\nint main(void) { puts("built"); }')
        self.assertEqual(self.printed(source, "--run", "gcc {} -o a && ./a < input.txt"), "built")
        failing = self.write("풀이.py", "exit(7)")
        found = self.report(
            "runtime_error", "fishing", failing, "--run", "python {} < input.txt", "--no-explain", *ROOMY
        )
        self.assertEqual(found["counterexample"]["exit_status"], 7)

    def test_a_missing_tool_is_no_verdict(self):
        for command in ("no-such-tool", "no-such-tool < input.txt"):
            self.assertIn("cannot start", self.carom("judge", "fishing", "--run", command, status=2))

    def test_a_tool_may_be_a_batch_file(self):
        self.write("shims/python.cmd", f'@"{sys.executable}" %*\n')
        self.write("shims/greet.bat", "@echo hello\n")
        self.environment["PATH"] = f"{self.folder / 'shims'};{SYSTEM}"
        self.assertEqual(self.printed(self.write("main.py", "print('shim')")), "shim")
        self.assertEqual(self.printed("--run", "greet"), "hello")

    def test_the_stores_stand_in_for_python_is_passed_over(self):
        self.write("WindowsApps/python.cmd", "@exit 9009\n")
        source = self.write("main.py", "print('real')")
        self.environment["PATH"] = f"{self.folder / 'WindowsApps'};{SYSTEM}"
        self.assertIn("install python3", self.carom("judge", "fishing", source, status=2))
        self.environment["PATH"] += f";{Path(sys.executable).parent}"
        self.assertEqual(self.printed(source), "real")


if __name__ == "__main__":
    unittest.main()
