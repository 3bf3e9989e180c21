carom_words::messages! {
    interrupted() "interrupted" "중단되었습니다";
    missing_toolchain(language, tool, package)
        "{language} needs `{tool}`, which is not on the PATH: install {package}"
        "{language} 채점에 필요한 `{tool}` 명령을 PATH에서 찾을 수 없습니다. 설치할 것: {package}";
    broken_toolchain(language)
        "the tools for {language} are installed, but fail even on a program that does nothing"
        "{language} 도구가 설치되어 있지만, 아무 일도 하지 않는 프로그램조차 실행하지 못합니다";
    cannot_start(command, reason)
        "cannot start `{command}`: {reason}"
        "실행할 수 없습니다(`{command}`): {reason}";
    cannot_run(folder, error)
        "cannot work in the temporary folder {folder}: {error}"
        "임시 폴더({folder})에서 작업할 수 없습니다: {error}";
    busy()
        "this machine is too busy to tell whether the program is fast enough: try again when it \
         is quieter, or raise --time-limit"
        "컴퓨터가 너무 바빠서 시간 안에 끝나는지 판단할 수 없습니다. 한가할 때 다시 실행하거나 \
         --time-limit을 늘리세요";
    compiler_stopped()
        "The compiler was stopped: it took too much time or memory."
        "컴파일러가 시간이나 메모리를 너무 많이 써서 중단했습니다.";
    shallow_stack()
        "the program ran out of stack, but on this system Node.js gets far less than on a judge, so \
         there is no verdict. Judge it on Linux, or in WSL"
        "스택이 부족했지만, 이 운영체제에서는 Node.js의 스택이 채점기보다 훨씬 작아 판정하지 않습니다. \
         리눅스나 WSL에서 채점하세요";
}
