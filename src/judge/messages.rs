crate::words::messages! {
    accepted() "Accepted" "맞았습니다!!";
    wrong_answer() "Wrong answer" "틀렸습니다";
    time_limit() "Time limit exceeded" "시간 초과";
    memory_limit() "Memory limit exceeded" "메모리 초과";
    output_limit() "Output limit exceeded" "출력 초과";
    runtime_error() "Runtime error" "런타임 에러";
    compile_error() "Compile error" "컴파일 에러";

    no_output()
        "The program printed nothing. Does it write to a file, or leave a buffer unflushed?"
        "아무것도 출력하지 않았습니다. 파일에 쓰고 있거나 버퍼를 비우지 않았는지 확인하세요.";
    debug_output()
        "The right answer is there, with other output around it. Remove the debug printing, or \
         send it to standard error."
        "정답은 들어 있지만 다른 출력이 섞여 있습니다. 디버그 출력을 지우거나 표준 에러로 \
         보내세요.";
    decimal_point()
        "The value is right, but has a decimal point. Keep to integers: in Python, divide with // \
         and not /."
        "값은 맞지만 소수점이 붙어 있습니다. 정수로 계산하세요. 파이썬에서는 / 대신 //를 씁니다.";

    reads_a_file(file)
        "the program reads {file}. carom puts each test there too, but the real judge will not: \
         read standard input before you submit"
        "코드가 {file} 파일을 읽습니다. carom은 그 파일도 만들어 주지만 실제 채점기는 그렇지 \
         않으니, 제출하기 전에 표준 입력을 읽도록 바꾸세요";
    on_line(line, text) "line {line}: {text}" "{line}번째 줄: {text}";
    with_cause(warning, cause) "{warning}. {cause}" "{warning}. 원인: {cause}";
    odd_entry(entry)
        "the program starts from {entry}. The real judge needs a class called Main, with no \
         package line"
        "시작 클래스가 {entry}입니다. 실제 채점기에 낼 때는 package 줄을 지우고 클래스 이름을 \
         Main으로 바꾸세요";
    illegal_test(name, verdict)
        "{name} breaks the judge's limits, so it does not count ({verdict}). `carom validate` \
         says how"
        "{name}: 문제의 제한을 어기는 입력이라 결과({verdict})를 반영하지 않습니다. 자세한 내용은 \
         `carom validate`로 확인하세요";
    slow_with_no_limit(name)
        "it was stopped on {name}. No time limit is stated, so this does not count"
        "{name}에서 끝나지 않아 중단했습니다. 시간 제한이 정해져 있지 않아 결과에는 반영하지 않습니다";
    slow_on_worst_case(name)
        "too slow on the worst case {name}. The real judge's tests are gentler, so this counts \
         only with --strict"
        "최악의 경우인 {name}에서 시간이 초과됩니다. 실제 채점 데이터는 이보다 약하므로 \
         --strict일 때만 반영합니다";
}
