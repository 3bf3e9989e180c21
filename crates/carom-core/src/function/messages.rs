carom_words::messages! {
    cannot_call(name)
        "{name}: carom calls functions in Java, Python, C++, JavaScript and Kotlin. In another \
         language, read the arguments from standard input, as one JSON value to a line"
        "{name}: 함수 호출은 Java, Python, C++, JavaScript, Kotlin만 됩니다. 다른 언어에서는 한 줄에 \
         JSON 값 하나씩 주어지는 인자를 표준 입력에서 읽으세요";
    no_function(name, parameters)
        "{name} has no function that takes the problem's arguments: {parameters}"
        "{name}에 이 문제의 인자를 받는 함수가 없습니다: {parameters}";
    several_functions(name, functions)
        "{name} has several functions that could be the solution: {functions}"
        "{name}에 풀이로 볼 수 있는 함수가 여러 개입니다: {functions}";
    choose_one(name) "name the one to call, as in `--function {name}`" "`--function {name}`처럼 호출할 함수를 정하세요";
    bad_arguments(name, parameters)
        "{name} is not one JSON value for each of: {parameters}"
        "{name}: 다음 인자마다 JSON 값이 하나씩 있어야 합니다: {parameters}";
    no_model(parameter)
        "carom cannot make values like the examples' for `{parameter}`"
        "`{parameter}` 인자는 예제와 같은 꼴의 값을 만들 수 없습니다";
    give_a_generator()
        "give `--generator SOURCE`, a program that prints the arguments for a seed, as one JSON value \
         to a line"
        "시드를 받아 인자를 한 줄에 JSON 값 하나씩 출력하는 프로그램을 `--generator 소스`로 주세요";
}
