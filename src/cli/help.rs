//! The words of `--help`, and of complaints about the command line.

carom_words::messages! {
    examples_heading() "Examples:" "예시:";
    usage_heading() "Usage:" "사용법:";
    commands_heading() "Commands:" "명령:";
    arguments_heading() "Arguments:" "인자:";
    options_heading() "Options:" "옵션:";
    no_command() "name a command" "명령을 입력하세요";
    unknown_command(word) "there is no command `{word}`" "없는 명령입니다: `{word}`";
    unknown_argument(word) "`{word}` is not expected here" "여기에 올 수 없는 인자입니다: `{word}`";
    missing_argument(name) "{name} is missing" "필요한 인자가 빠졌습니다: {name}";
    conflict(one, other)
        "`{one}` cannot be used with `{other}`"
        "함께 쓸 수 없습니다: `{one}`, `{other}`";
    not_text() "an argument is not valid UTF-8" "UTF-8이 아닌 인자가 있습니다";
    needs_value(name) "`{name}` needs a value" "`{name}`에 값이 필요합니다";
    bad_value(value, name)
        "`{value}` is not a value for `{name}`"
        "`{name}`에 쓸 수 없는 값입니다: `{value}`";
    did_you_mean(word) "did you mean `{word}`?" "혹시 `{word}` 아닌가요?";
    choose_from(words) "choose from {words}" "다음 중에서 고르세요: {words}";
    see_help(command) "see `{command} --help`" "사용법은 `{command} --help`에 있습니다";

    about()
        "Judge a contest solution offline, and find a tiny input that breaks it. Built in: ants (3163), \
         fishing (17143), fireballs (20056)"
        "풀이를 오프라인에서 채점하고 작은 반례를 찾습니다. 내장 문제: 떨어지는 개미(3163), \
         낚시왕(17143), 마법사 상어와 파이어볼(20056)";
    examples()
"carom judge fishing main.py                   Judge a program, and learn why it is wrong
carom stress a.py --reference b.cpp --sample 1.in    A tiny counterexample, for any problem
carom solve fishing input.txt                 Print the right answer
carom trace fishing input.txt                 Show every step
carom replay ants input.txt -o run.html       Write an interactive replay"
"carom judge 낚시왕 main.py                    채점하고, 틀렸다면 반례와 이유를 봅니다
carom stress a.py --reference b.cpp --sample 1.in    어떤 문제든 작은 반례를 찾습니다
carom solve 낚시왕 input.txt                  정답을 출력합니다
carom trace 낚시왕 input.txt                  모든 단계를 봅니다
carom replay ants input.txt -o run.html       리플레이를 만듭니다";
    help() "Print this help" "이 도움말을 출력합니다";
    version() "Print the version" "버전을 출력합니다";
    locale()
        "The language of messages; by default the system's"
        "메시지 언어. 기본값은 시스템 설정입니다";
    problem()
        "ants, fishing or fireballs; its number or Korean title; or a folder with a problem.toml"
        "ants, fishing, fireballs, 그 번호나 제목, 또는 problem.toml이 든 폴더";
    file()
        "The input, clean or pasted; standard input if left out, or `-`"
        "입력 파일(붙여 넣은 글도 가능). 생략하거나 `-`이면 표준 입력";

    solve()
        "Print the answer, exactly as the judge wants it"
        "채점기가 원하는 형식 그대로 정답을 출력합니다";
    solve_examples()
"carom solve fishing input.txt
carom solve 3163 < input.txt
carom solve fireballs               Then paste one input, or several"
"carom solve 낚시왕 input.txt
carom solve 3163 < input.txt
carom solve fireballs               실행한 뒤 입력을 하나 이상 붙여 넣으세요";
    engine()
        "The tuned solver (the default), or the literal simulation"
        "최적화한 풀이(기본값) 또는 문제 그대로의 시뮬레이션";
    threads() "Use at most this many threads on a large input" "큰 입력에 쓸 스레드 수의 상한";
    portable()
        "Leave out the vector instructions chosen at run time"
        "실행 시점에 고르는 벡터 명령을 쓰지 않습니다";

    validate()
        "Say whether an input is within the judge's limits"
        "입력이 문제의 제한을 지키는지 확인합니다";
    validate_examples()
        "carom validate fishing my-test.txt    Could the judge ever give this?"
        "carom validate fishing my-test.txt    채점 데이터에 나올 수 있는 입력일까요?";

    rules() "List the problems, or explain one" "문제 목록을 보거나 한 문제의 설명을 봅니다";
    rules_examples() "carom rules\ncarom rules fireballs" "carom rules\ncarom rules 낚시왕";

    trace() "Show every step in the terminal" "모든 단계를 터미널에 보여 줍니다";
    trace_examples()
"carom trace fishing input.txt
carom trace fireballs input.txt --steps 3..5 --follow F2
carom trace ants input.txt --case 2 --json
carom trace fishing input.txt --against main.py"
"carom trace 낚시왕 input.txt
carom trace fireballs input.txt --steps 3..5 --follow F2
carom trace ants input.txt --case 2 --json
carom trace fishing input.txt --against main.py";
    steps()
        "Only these steps (seconds or commands): A..B, A.., ..B, A, or `answer` for where it is settled"
        "보여 줄 단계(초 또는 명령): A..B, A.., ..B, A, 또는 답이 정해지는 곳인 answer";
    case() "Only this case of several, counted from 1" "여러 케이스 중 보여 줄 케이스 번호(1부터)";
    follow()
        "Only what happens to this body, such as S3; an ant also goes by its id"
        "이 상어·개미·파이어볼(예: S3)에 일어난 일만 봅니다. 개미는 id로도 고를 수 있습니다";
    against()
        "Show this Python program's own board beside the right one"
        "이 파이썬 코드의 격자를 올바른 격자와 나란히 보여 줍니다";
    trace_json() "Print the timeline as JSON Lines" "JSON Lines 형식으로 출력합니다";

    replay()
        "Write an interactive replay, as one web page"
        "직접 조작하는 리플레이를 웹 페이지 하나로 만듭니다";
    replay_examples()
"carom replay fishing input.txt -o run.html --open
carom replay ants input.txt -o run.html --steps 100..200"
"carom replay 낚시왕 input.txt -o run.html --open
carom replay ants input.txt -o run.html --steps 100..200";
    page() "The page to write, or `-` for standard output" "만들 페이지의 경로. `-`이면 표준 출력";
    title() "The page's title" "페이지 제목";
    open() "Open the page in the browser" "만든 페이지를 브라우저로 엽니다";

    generate() "Print a test input" "테스트 입력을 출력합니다";
    generate_examples()
"carom gen fishing --list
carom gen fishing --shape pile-up --seed 7
carom gen ants --shape largest > big.in"
"carom gen 낚시왕 --list
carom gen 낚시왕 --shape pile-up --seed 7
carom gen ants --shape largest > big.in";
    shape() "The kind of input; `random` by default" "입력의 유형. 기본값은 `random`";
    seed()
        "The same seed gives the same bytes; 1 by default"
        "시드가 같으면 입력도 같습니다. 기본값은 1";
    size()
        "The grid's side, or the number of ants; may pass the judge's limits"
        "격자의 한 변 또는 개미 수. 문제의 제한을 넘어도 됩니다";
    list() "Describe the shapes" "유형 목록을 봅니다";

    judge()
        "Build, run and judge a program, and explain a failure"
        "코드를 빌드해 채점하고, 틀렸다면 이유를 설명합니다";
    judge_examples()
"carom judge fishing main.py
carom judge 17143.cpp --watch                 The path names the problem
carom judge fireballs Main.java --save bugs
carom judge study --format markdown           A whole folder, members by problems
carom judge ants main.rb --run 'ruby {{}}'"
"carom judge 낚시왕 main.py
carom judge 17143.cpp --watch                 경로에서 문제를 알아냅니다
carom judge fireballs Main.java --save bugs
carom judge study --format markdown           폴더 전체를 멤버별, 문제별 표로 봅니다
carom judge ants main.rb --run 'ruby {{}}'";
    problem_or_source()
        "ants, fishing, fireballs or a folder with a problem.toml. Left out with --reference, or \
         if the source's path names it"
        "ants, fishing, fireballs 또는 problem.toml이 든 폴더. --reference를 주거나 소스 경로에 \
         문제 번호나 이름이 있으면 생략합니다";
    sources()
        "The programs to judge, or for `judge` folders of them. They run with your own rights"
        "채점할 소스. `judge`에는 폴더도 줄 수 있습니다. 현재 사용자의 권한으로 실행됩니다";
    language(names) "{names}; by default from the extension" "{names}. 기본값은 확장자로 정합니다";
    flags()
        "Extra flags for the compiler, or the interpreter"
        "컴파일러나 인터프리터에 더 넘길 옵션";
    run()
        "Run this instead of building; {{}} stands for the source"
        "빌드 대신 이 명령을 실행합니다. {{}} 자리에 소스가 들어갑니다";
    build()
        "Run this once first, to build what --run runs"
        "--run이 실행할 것을 빌드하는 명령. 처음에 한 번 실행합니다";
    report_format()
        "markdown is for a pull request; json is the same as --json"
        "markdown은 풀 리퀘스트용이고, json은 --json과 같습니다";
    tests()
        "Your own tests, run first: a folder of .in files, or a file of pasted inputs"
        "먼저 실행할 내 테스트: .in 파일이 든 폴더 또는 입력을 붙여 넣은 파일";
    time_limit() "CPU time for each test, instead of the judge's" "테스트마다 허용할 CPU 시간(초)";
    memory_limit() "Memory for each test, instead of the judge's" "테스트마다 허용할 메모리(MB)";
    strict()
        "Let a worst-case test decide the time limit too"
        "최악의 경우 테스트의 시간 초과도 결과에 반영합니다";
    no_explain() "Stop at the verdict" "채점 결과까지만 봅니다";
    explain_time()
        "The time for shrinking a failing input; 10 s by default"
        "반례를 줄이는 데 쓸 시간. 기본값은 10초";
    fix()
        "For Python and Java, also search for a small change that passes"
        "파이썬이나 자바 코드라면, 테스트를 통과하는 작은 수정도 찾아봅니다";
    fix_time() "The time for that search; 10 s by default" "그 탐색에 쓸 시간. 기본값은 10초";
    save()
        "Keep the failing input, its answer and a replay here"
        "반례와 정답, 리플레이를 이 폴더에 저장합니다";
    report_json() "Print one line of JSON for each program" "소스마다 JSON 한 줄로 출력합니다";
    watch()
        "Judge again on each save, until Ctrl-C"
        "Ctrl-C를 누를 때까지, 저장할 때마다 다시 채점합니다";

    stress()
        "Keep trying new inputs, until one fails or the time is up"
        "틀리는 입력이 나오거나 시간이 다 될 때까지 새 입력을 시도합니다";
    stress_examples()
"carom stress fishing main.cpp
carom stress fireballs main.py --time 60 --seed 7
carom stress mine.py --reference theirs.cpp --sample 1.in 2.in    Any other problem"
"carom stress 낚시왕 main.cpp
carom stress fireballs main.py --time 60 --seed 7
carom stress mine.py --reference theirs.cpp --sample 1.in 2.in    그 밖의 모든 문제";
    stress_time() "How long to keep trying; 10 s by default" "시도할 시간. 기본값은 10초";
    stress_seed()
        "Repeat an earlier run; by default a new seed"
        "이전 실행을 되풀이합니다. 기본값은 새 시드";

    reference()
        "A right solution, for a problem that is not built in. If repeated, all must agree"
        "내장되지 않은 문제의 정답 코드. 여러 번 주면 모두 같은 답을 내는 입력만 씁니다";
    sample()
        "That problem's sample inputs, or a folder of them. NAME.out is the answer to NAME.in"
        "그 문제의 예제 입력 또는 예제 폴더. NAME.in의 답은 NAME.out에서 읽습니다";
    generator()
        "Makes the inputs instead: a program that takes a seed as its argument"
        "입력을 대신 만들 프로그램. 시드를 인자로 받습니다";
    validator()
        "A program that exits with 0 if its standard input is legal, as testlib's do"
        "표준 입력이 조건에 맞으면 0으로 끝나는 검증기(testlib 방식)";
    checker()
        "For several right answers: a testlib checker, run on INPUT OUTPUT ANSWER"
        "답이 여러 개일 때 쓸 testlib 체커. 인자는 입력, 출력, 정답 파일입니다";
    init()
        "Draft a problem.toml for any problem, from a right solution and its samples"
        "정답 코드와 예제로 어떤 문제든 problem.toml 초안을 만듭니다";
    init_examples()
        "carom init 1697 --reference theirs.cpp --sample 1.in 2.in\ncarom stress 1697 mine.py"
        "carom init 1697 --reference 정답.cpp --sample 1.in 2.in\ncarom stress 1697 mine.py";
    init_folder()
        "The folder to write, which then serves as PROBLEM"
        "만들 폴더. 이후 PROBLEM 자리에 씁니다";

    export() "Write the tests for another tool" "다른 도구에서 쓸 수 있게 테스트를 내보냅니다";
    export_examples()
"carom export fishing --format oj -o .                 Then `oj test`
carom export ants --format cph -o tests.json"
"carom export 낚시왕 --format oj -o .                  그다음 `oj test`
carom export ants --format cph -o tests.json";
    format()
        "oj: test/NAME.in and NAME.out. cph: a JSON list of the small tests"
        "oj: test/NAME.in과 NAME.out. cph: 작은 테스트의 JSON 목록";
    export_path()
        "For oj, the folder that gets `test/`; for cph, the file, or `-` for standard output"
        "oj는 `test/`를 만들 폴더, cph는 파일(`-`이면 표준 출력)";
    force() "Overwrite files that are already there" "이미 있는 파일을 덮어씁니다";

    completions() "Print a shell's completion script" "셸 자동 완성 스크립트를 출력합니다";
    completions_examples()
        "source <(carom completions bash)    Put this in ~/.bashrc"
        "source <(carom completions bash)    ~/.bashrc에 넣으세요";
    shell() "bash, zsh, fish, powershell or elvish" "bash, zsh, fish, powershell, elvish 중 하나";
    statuses()
        "Exit status: 0 done, valid, accepted or no difference; 1 invalid or rejected; 2 carom could \
         not do the job; 3 it differs from the reference, on an input that may be illegal."
        "종료 코드: 0 완료·유효·통과·차이 없음, 1 제한 위반·불통과, 2 작업을 수행하지 못함, 3 정답 \
         코드와 다름(허용되지 않는 입력일 수 있음).";
    tolerance()
        "The absolute or relative error allowed in decimals"
        "실수의 절대·상대 허용 오차";
    spacing() "Whether the spacing of an answer counts" "답의 공백과 줄바꿈까지 채점할지 여부";
    statement()
        "The problem's page, as pasted text, Markdown or HTML; - is standard input. For a folder of sources, a folder of pages"
        "문제 페이지(붙여 넣은 텍스트, Markdown, HTML). -는 표준 입력. 폴더를 채점할 때는 페이지가 든 폴더";
    since()
        "In a folder, judge only the sources that have changed since this Git commit"
        "폴더에서, 이 Git 커밋 이후에 바뀐 소스만 채점";
    answers()
        "Which other outputs are right: exact, any-case, any-order or several"
        "정답으로 볼 출력: exact, any-case(대소문자 무관), any-order(순서 무관), several(답이 여러 개)";
    function()
        "The function to call, where a source has several that fit"
        "맞는 함수가 여러 개일 때 호출할 함수";
    given()
        "A limit or a promise of the statement, such as 'distinct a' or 'n <= 100'; may be repeated"
        "문제의 제한이나 조건. 예: 'distinct a', 'n <= 100'. 여러 번 쓸 수 있습니다";
    generator_args()
        "Arguments for the generator, before its seed"
        "생성기에 시드보다 앞에 넘길 인자";
    verbose()
        "Says why inputs were thrown away, and why a stage found nothing"
        "입력을 버린 이유와 각 단계가 아무것도 찾지 못한 이유를 영어로 출력합니다";
}
