carom_words::messages! {
    constant_output(output, inputs)
        "It printed `{output}` for all {inputs} inputs that were tried, whatever their answers. \
         Does it read standard input, and print what it works out?"
        "정답이 무엇이든, 시도한 입력 {inputs}개 모두에 `{output}`만 출력했습니다. 표준 입력을 \
         읽는지, 계산한 값을 출력하는지 확인하세요.";
    otherwise_right(inputs)
        "Apart from that, its answer was right for all {inputs} small inputs that were tried."
        "그 점만 빼면, 시도한 작은 입력 {inputs}개에서 답은 모두 맞았습니다.";
    right_past_more_text(inputs)
        "For all {inputs} small inputs that were tried, the right answer was there, with other \
         output around it. Is that debug printing?"
        "시도한 작은 입력 {inputs}개 모두에서 정답이 다른 출력과 섞여 나왔습니다. 디버그 출력이 \
         남아 있지 않은지 확인하세요.";


    fix_needs_python_or_java()
        "`--fix` is for Python and Java programs."
        "`--fix`는 파이썬과 자바 코드에만 쓸 수 있습니다.";
    fix_needs_a_fault()
        "`--fix` is for a wrong answer, a crash or an endless loop."
        "`--fix`는 오답, 런타임 에러, 무한 루프에만 쓸 수 있습니다.";
    fix_refused(line, name)
        "No change was tried. Line {line} uses `{name}`, with which a changed copy could reach \
         beyond its input and output."
        "고쳐 보지 않았습니다. {line}번째 줄에서 `{name}` 기능을 쓰는데, 바뀐 코드가 입출력 밖의 \
         것을 건드릴 수 있기 때문입니다.";
    fix_stopped()
        "The search was stopped before it found a change."
        "고칠 곳을 찾기 전에 탐색이 중단되었습니다.";
    no_fix(tried)
        "None of {tried} small changes makes it pass."
        "작은 수정 {tried}가지 중에는 테스트를 통과하는 것이 없습니다.";
    no_fix_in_time(tried)
        "None of the {tried} small changes that there was time for makes it pass. `--fix-time` \
         allows more."
        "시간 안에 시도한 작은 수정 {tried}가지 중에는 테스트를 통과하는 것이 없습니다. \
         `--fix-time`으로 시간을 늘릴 수 있습니다.";
    no_whole_fix()
        "Some changes pass the tiny tests, but none that was tried passes the others."
        "작은 테스트를 통과하는 수정은 있었지만, 시도한 것 중 나머지 테스트까지 통과한 것은 \
         없습니다.";

    compared(more, fewer, lesson)
        "It was timed on {more} and on {fewer}. {lesson}"
        "{more}, {fewer}로 시간을 재었습니다. {lesson}";
    fix_failed()
        "No change was found: the search could not run this program to its end."
        "탐색에서 이 코드를 끝까지 실행하지 못해, 고칠 곳을 찾지 못했습니다.";
    line(number) "line {number}" "{number}번째 줄";
    lines(numbers) "lines {numbers}" "{numbers}번째 줄";
    change_passes(lines, tests)
        "Changing {lines} like this passes all {tests} inputs that it was tried on. That does not \
         prove it right."
        "{lines}을 이렇게 바꾸면 시도한 입력 {tests}개를 모두 통과합니다. 그렇다고 맞는 코드라는 \
         증명은 아닙니다.";
    right_but_slow(lines, tests)
        "Changing {lines} like this gives the right answer for {tests} inputs. The program is still \
         too slow at full size."
        "{lines}을 이렇게 바꾸면 입력 {tests}개에서 정답이 나옵니다. 다만 최대 크기에서는 여전히 너무 \
         느립니다.";
}
