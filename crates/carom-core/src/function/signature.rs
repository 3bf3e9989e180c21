//! The functions that a source declares. Solutions are short and plain, so patterns find them, once
//! comments and strings are blanked out.

use regex_lite::{Captures, Regex};

use crate::host::{Node, Source};
use crate::regex::regex;

/// No site takes a longer source.
const LONGEST: usize = 256 << 10;

#[derive(Clone, Debug, Default)]
pub(super) struct Signature {
    /// With its package.
    pub class: Option<String>,
    pub name: String,
    pub parameters: Vec<Parameter>,
    /// Empty where the language declares none.
    pub result: String,
    /// Whether its language holds a number in a fixed width.
    pub has_fixed_widths: bool,
    pub is_private: bool,
    /// Whether another function, `main` aside, calls it.
    pub is_a_helper: bool,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Parameter {
    pub name: String,
    pub type_name: String,
    has_a_default: bool,
}

impl Signature {
    pub(super) fn parameter_names(&self) -> Vec<String> {
        let required = self.parameters.iter().filter(|it| !it.has_a_default);
        required.map(|it| it.name.clone()).collect()
    }

    pub(super) fn takes(&self, count: usize) -> bool {
        (self.parameter_names().len()..=self.parameters.len()).contains(&count)
    }

    pub(super) fn node(&self, index: usize) -> Option<Node> {
        node_in(&self.parameters.get(index)?.type_name)
    }

    pub(super) fn returns_nothing(&self) -> bool {
        matches!(&*self.result, "void" | "None" | "Unit")
    }
}

pub(super) fn node_in(type_name: &str) -> Option<Node> {
    let nodes = [("ListNode", Node::List), ("TreeNode", Node::Tree)];
    nodes
        .into_iter()
        .find(|(name, _)| type_name.contains(name))
        .map(|it| it.1)
}

pub(super) fn reads_input(source: &Source) -> bool {
    let reading = regex!(
        r"\binput\(|stdin\.read(lines?)?\(|\bin (sys\.)?stdin|stdin\.buffer|open\(|fileinput|System\.`?in\b|\bcin ?>>|getline\(|scanf|getchar|fread|fgets",
        r"|process\.stdin|readFileSync|\bread(Line|ln)\(|stdin\(\)|os\.Stdin|fmt\.Scan",
    );
    reading.is_match(&code_of(source))
}

/// Its text with every comment and string blanked out, byte for byte.
fn code_of(source: &Source) -> String {
    let hidden = match source.language.is_some_and(|it| it.extensions == ["py"]) {
        true => regex!(r#"#.*|"""(?s:.*?)"""|'''(?s:.*?)'''|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'"#),
        false => regex!(r#"//.*|/\*(?s:.*?)\*/|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'"#),
    };
    let text = Some(source.text())
        .filter(|it| it.len() <= LONGEST)
        .unwrap_or_default();
    let blank = |found: &Captures| -> String {
        found[0]
            .bytes()
            .map(|it| if it == b'\n' { '\n' } else { ' ' })
            .collect()
    };
    hidden.replace_all(&text, blank).into_owned()
}

/// `None` for a language whose functions cannot be called.
pub(super) fn all_in(source: &Source) -> Option<Vec<Signature>> {
    let code = code_of(source);
    let mut found = match source.language?.id {
        "python" | "pypy" => python(&code),
        "java" | "cpp" => typed(
            &code,
            regex!(
                r"(?P<modifiers>(?:(?:public|private|protected|static|final|inline) +)*)(?P<result>[\w:]+(?: long| int)*(?: ?<[^(){};]*>)?(?:[ \[\]*&]*[\]*&])?)\s*",
                r"\b(?P<name>\w+)\s*\((?P<parameters>[^(){};]*)\)\s*(?:const\s*|throws [\w., ]+\s*)?\{",
            ),
        ),
        "kotlin" => typed(
            &code,
            regex!(
                r"(?P<modifiers>private +)?fun (?P<name>\w+)\s*\((?P<parameters>[^(){};]*)\)\s*(?::(?P<result>[^={]*)=?|=)?",
            ),
        ),
        "javascript" => javascript(&code, &source.text()),
        _ => return None,
    };
    let starts: Vec<_> = found.iter().map(|it| it.0).chain([code.len()]).collect();
    let bodies: Vec<_> = found
        .iter()
        .zip(starts.windows(2))
        .map(|((_, it), span)| (it.name.clone(), &code[span[0]..span[1]]))
        .collect();
    for (_, signature) in &mut found {
        let call = format!("{}(", signature.name);
        let mut others = bodies
            .iter()
            .filter(|(name, _)| *name != signature.name && name != "main");
        signature.is_a_helper = others.any(|(_, body)| body.contains(&call));
    }
    let is_a_function = |it: &Signature| {
        !matches!(
            &*it.name,
            "main" | "if" | "for" | "while" | "switch" | "catch"
        ) && !it.name.starts_with("__")
            && it.class.as_ref() != Some(&it.name)
    };
    Some(
        found
            .into_iter()
            .map(|it| it.1)
            .filter(is_a_function)
            .collect(),
    )
}

fn group<'a>(found: &Captures<'a>, name: &str) -> &'a str {
    found.name(name).map_or("", |it| it.as_str().trim())
}

fn start(found: &Captures) -> usize {
    found.get(0).map_or(0, |it| it.start())
}

/// How many braces are open at each byte.
fn depths(code: &str) -> Vec<i32> {
    let step = |depth: &mut i32, byte| {
        *depth += i32::from(byte == b'{') - i32::from(byte == b'}');
        Some(*depth)
    };
    code.bytes().scan(0, step).collect()
}

/// Java, C++ and Kotlin: functions at the top, and the methods of classes there.
fn typed(code: &str, pattern: &Regex) -> Vec<(usize, Signature)> {
    let depths = depths(code);
    let package = regex!(r"(?m)^\s*package ([\w.가-힣]+)")
        .captures(code)
        .map_or_else(String::new, |it| format!("{}.", &it[1]));
    let classes = regex!(r"\b(?:class|struct|object) ([\w가-힣]+)").captures_iter(code);
    let classes: Vec<_> = classes.filter(|it| depths[start(it)] == 0).collect();
    let signature = |found: Captures| {
        let at = start(&found);
        let class = match depths[at] {
            0 => None,
            1 => Some(package.clone() + &classes.iter().rfind(|it| start(it) < at)?[1]),
            _ => return None,
        };
        let has_no_result = found.name("result").is_none() && !found[0].ends_with('=');
        let signature = Signature {
            class,
            name: group(&found, "name").to_owned(),
            parameters: parameters(group(&found, "parameters")),
            result: if has_no_result {
                "Unit"
            } else {
                group(&found, "result")
            }
            .to_owned(),
            has_fixed_widths: true,
            is_private: group(&found, "modifiers").contains("private"),
            is_a_helper: false,
        };
        Some((at, signature))
    };
    pattern.captures_iter(code).filter_map(signature).collect()
}

fn python(code: &str) -> Vec<(usize, Signature)> {
    let declaration = regex!(
        r"(?m)^class (?P<class>\w+)|^(?P<indent>[ \t]*)def (?P<name>\w+)\s*\((?P<parameters>(?:[^()]|\([^()]*\))*)\)\s*(?:->(?P<result>[^:]*))?:"
    );
    let mut class = None;
    let mut method_indent = None;
    let mut found = Vec::new();
    for it in declaration.captures_iter(code) {
        let indent = it.name("indent").map_or(0, |it| it.len());
        if indent == 0 {
            class = it.name("class").map(|name| name.as_str().to_owned());
            method_indent = None;
        }
        let is_nested =
            indent > 0 && (class.is_none() || *method_indent.get_or_insert(indent) != indent);
        if it.name("name").is_none() || is_nested {
            continue;
        }
        let mut parameters = parameters(group(&it, "parameters"));
        parameters.retain(|it| it.name != "self");
        let signature = Signature {
            class: class.clone(),
            name: group(&it, "name").to_owned(),
            parameters,
            result: group(&it, "result").to_owned(),
            has_fixed_widths: false,
            is_private: group(&it, "name").starts_with('_'),
            is_a_helper: false,
        };
        found.push((start(&it), signature));
    }
    found
}

/// LeetCode declares the types in a comment, which `text` still has.
fn javascript(code: &str, text: &str) -> Vec<(usize, Signature)> {
    let depths = depths(code);
    let declaration = regex!(
        r"(?:function (?P<name>\w+)|(?:var|let|const) (?P<variable>\w+)\s*=\s*(?:function\s*\w*)?)\s*",
        r"(?:\((?P<parameters>(?:[^()]|\([^()]*\))*)\)\s*(?:=>|\{)|(?P<only>\w+)\s*=>)",
    );
    let signature = |found: Captures| {
        let at = start(&found);
        let before = text[..at].trim_end();
        let comment = before
            .rfind("/**")
            .filter(|_| before.ends_with("*/"))
            .map_or("", |it| &before[it..]);
        let mut parameters =
            parameters(&(group(&found, "parameters").to_owned() + group(&found, "only")));
        for (parameter, declared) in parameters
            .iter_mut()
            .zip(regex!(r"@param \{([^}]*)\}").captures_iter(comment))
        {
            declared[1].clone_into(&mut parameter.type_name);
        }
        let result = regex!(r"@returns? \{([^}]*)\}").captures(comment);
        let signature = Signature {
            name: group(&found, "name").to_owned() + group(&found, "variable"),
            parameters,
            result: result.map_or_else(String::new, |it| it[1].to_owned()),
            ..Signature::default()
        };
        (depths[at] == 0).then_some((at, signature))
    };
    declaration
        .captures_iter(code)
        .filter_map(signature)
        .collect()
}

/// `int[] a`, `int a[]`, `a: List[int]` or `a = 0`, with commas between them.
fn parameters(list: &str) -> Vec<Parameter> {
    let mut depth = 0;
    let each = list.split(|letter| {
        depth += i32::from("([{<".contains(letter)) - i32::from(")]}>".contains(letter));
        depth == 0 && letter == ','
    });
    let parameter = |text: &str| {
        let (declaration, default) = text
            .split_once('=')
            .map_or((text, None), |(it, value)| (it, Some(value)));
        let (name, type_name) = match regex!(r"^\s*(\w+)\s*:([^:].*)$").captures(declaration) {
            Some(found) => (found[1].to_owned(), found[2].to_owned()),
            None => {
                let name = regex!(r"[\w가-힣]+").find_iter(declaration).last()?;
                (
                    name.as_str().to_owned(),
                    declaration[..name.start()].to_owned() + &declaration[name.end()..],
                )
            }
        };
        Some(Parameter {
            name,
            type_name: type_name.trim().to_owned(),
            has_a_default: default.is_some(),
        })
    };
    each.filter_map(parameter).collect()
}
