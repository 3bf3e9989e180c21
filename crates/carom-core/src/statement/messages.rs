carom_words::messages! {
    too_long(name, most)
        "{name} is too long for a statement, at over {most} KiB"
        "{name}: 문제 지문이라기에는 너무 깁니다({most} KiB 초과)";
    no_problem(name)
        "{name} holds no problem: it has no sections on the input and the output, and no examples \
         of a function"
        "{name}에서 문제를 찾지 못했습니다. 입력·출력 설명도, 함수의 입출력 예도 없습니다";
    copy_the_page()
        "copy one problem's page, from its title to its last sample. Or leave it out, and give \
         `--sample FILE...`"
        "문제 하나의 페이지를 제목부터 마지막 예제까지 복사하세요. 지문 없이 `--sample 파일...`만 \
         주어도 됩니다";
    no_samples(name) "{name} has no whole sample" "{name}에 온전한 예제가 없습니다";
    give_samples()
        "add `--sample FILE...`, or paste the page from the site with its samples"
        "`--sample 파일...`을 붙이거나, 사이트의 페이지를 예제까지 복사하세요";
    interactive(name)
        "{name} is an interactive problem, in which a program talks with the judge"
        "{name}은(는) 채점기와 대화하는 인터랙티브 문제입니다";
    only_whole_inputs()
        "carom judges programs that get their whole input at once. For this one, use the testing \
         tool that comes with the problem"
        "carom은 입력을 한 번에 받는 프로그램만 채점합니다. 문제에 딸린 테스트 도구를 쓰세요";
    about_sql(name) "{name} is an SQL problem" "{name}은(는) SQL 문제입니다";
    about_a_class(name)
        "{name} asks for a class with several methods"
        "{name}은(는) 메서드가 여러 개인 클래스를 설계하는 문제입니다";
    only_programs_and_functions()
        "carom judges a program that reads its input, or one function. Use the site's own tests for \
         this problem"
        "carom은 입력을 읽는 프로그램이나 함수 하나만 채점합니다. 이 문제는 사이트의 테스트를 쓰세요";

    unread(sentence) "Not understood: “{sentence}”" "이해하지 못한 문장: “{sentence}”";
    against_a_sample(sentence)
        "A sample breaks what carom read in: “{sentence}”"
        "읽은 내용이 예제와 맞지 않는 문장: “{sentence}”";
    flattened(written, power, sentence)
        "{written} was taken for {power}, and may not be: “{sentence}”"
        "{written}을(를) {power}(으)로 읽었지만 확실하지 않습니다: “{sentence}”";
    doubtful_layout()
        "The layout fits the samples, but the statement does not bear it out."
        "입력 형식이 예제에는 맞지만 지문으로는 확인되지 않습니다.";
    may_be_connected()
        "Every sample's graph is connected, and the statement does not say what happens if there is no path."
        "예제의 그래프는 모두 연결되어 있고, 경로가 없을 때에 대한 설명이 지문에 없습니다.";
    no_limit(names)
        "No limit was found for {names}."
        "지문에서 제한을 찾지 못한 값: {names}.";
    reused_words(later, earlier)
        "In the samples, each {later} is one of {earlier}. The rule behind that was not found."
        "예제에서 {later}은(는) 모두 {earlier}에 있는 값이지만, 그 규칙을 지문에서 찾지 못했습니다.";
}
