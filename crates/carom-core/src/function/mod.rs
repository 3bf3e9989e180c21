//! Problems that ask for a function, as Programmers and LeetCode set them.
//!
//! An input is the arguments, one JSON value to a line, and an answer is one JSON value. The host
//! puts a driver beside each source, which makes it a program that reads the one and prints the
//! other. So the rest of carom treats it as any other program.

mod layout;
mod messages;
mod signature;
mod values;

pub(crate) use layout::{Model, model};
use messages as say;
use signature::Signature;
pub use values::show_call;
pub(crate) use values::{arguments, normalized, same_values};

use crate::Error;
use crate::host::{Call, Node, Source};

/// What every solution of a problem is called with.
#[derive(Clone, Debug, Default)]
pub struct Interface {
    pub parameters: Vec<String>,
    /// The function that the user named.
    chosen: Option<String>,
    /// What the solutions at hand declare, the references' first.
    signatures: Vec<Signature>,
}

impl Interface {
    /// `None` if the problem is not about a function. `names` are its parameters, if a statement or
    /// a problem file has them. Without those, the first source decides.
    pub(crate) fn of<'a>(
        names: Option<Vec<String>>,
        sources: impl Iterator<Item = &'a Source> + Clone,
        chosen: Option<&str>,
    ) -> Result<Option<Self>, Error> {
        let mut interface = Self {
            chosen: chosen.map(str::to_owned),
            ..Self::default()
        };
        interface.parameters = match (names, sources.clone().next()) {
            (Some(names), _) => names,
            (None, Some(first)) if is_a_function(first) => {
                interface.find(first, None)?.parameter_names()
            }
            (None, _) => return Ok(None),
        };
        for source in sources {
            let signature = interface.find(source, Some(interface.parameters.len()));
            interface.signatures.extend(signature);
        }
        // Some tables head their columns with words that are not names.
        let declared = interface
            .signatures
            .first()
            .map(Signature::parameter_names)
            .unwrap_or_default();
        for index in 0..interface.parameters.len() {
            let name = &interface.parameters[index];
            if name.is_empty() || interface.parameters[..index].contains(name) {
                interface.parameters[index] = declared
                    .get(index)
                    .cloned()
                    .unwrap_or_else(|| format!("argument{index}"));
            }
        }
        Ok(Some(interface))
    }

    /// The source, with the call that its driver is to make. A program that reads its own input is
    /// left to read the JSON itself.
    pub fn bind(&self, source: &Source) -> Result<Source, Error> {
        let signature = match self.find(source, Some(self.parameters.len())) {
            _ if source.run.is_some() => return Ok(source.clone()),
            Err(_) if signature::reads_input(source) => return Ok(source.clone()),
            found => found?,
        };
        let all = || [&signature].into_iter().chain(&self.signatures);
        let call = Call {
            class: signature.class.clone(),
            name: signature.name.clone(),
            parameters: (0..self.parameters.len())
                .map(|index| all().find_map(|it| it.node(index)))
                .collect(),
            result: all().find_map(|it| signature::node_in(&it.result)),
            is_in_place: all().any(Signature::returns_nothing),
            has_implicit_imports: signature.name != "solution",
        };
        Ok(Source {
            call: Some(call),
            ..source.clone()
        })
    }

    /// Puts the parameters in the order in which a solution declares those same names, since a table of
    /// examples may have another. Returns the column of each in that table.
    pub(crate) fn follow_the_declared_order(&mut self, columns: &[String]) -> Vec<usize> {
        let order_in = |signature: &Signature| {
            let declared = signature.parameter_names();
            let place = |name: &String| columns.iter().position(|it| it == name);
            let order: Vec<_> = declared.iter().map(place).collect::<Option<_>>()?;
            (order.len() == self.parameters.len()).then_some(order)
        };
        let Some(order) = self.signatures.iter().find_map(order_in) else {
            return (0..self.parameters.len()).collect();
        };
        self.parameters = order.iter().map(|&it| columns[it].clone()).collect();
        order
    }

    /// Whether a source's functions could be read, and none takes these arguments.
    pub(crate) fn is_missing_from(&self, source: &Source) -> bool {
        signature::all_in(source)
            .is_some_and(|all| !all.iter().any(|it| it.takes(self.parameters.len())))
    }

    /// Whether a source has a function whose parameters have these very names.
    pub(crate) fn is_declared_in(&self, source: &Source) -> bool {
        let mut all = signature::all_in(source).into_iter().flatten();
        all.any(|it| it.parameter_names() == self.parameters)
    }

    pub(crate) fn node(&self, index: usize) -> Option<Node> {
        self.signatures.iter().find_map(|it| it.node(index))
    }

    /// A parameter's type in the first solution that declares one. Past the last, the result's.
    pub(crate) fn declared_type(&self, index: usize) -> &str {
        let mut types = self.signatures.iter().map(|it| {
            it.parameters
                .get(index)
                .map_or(&it.result, |it| &it.type_name)
        });
        types.find(|it| !it.is_empty()).map_or("", String::as_str)
    }

    /// The highest whole number that a parameter's declared type holds. Past the last, the result's.
    pub(crate) fn highest(&self, index: usize) -> Option<i64> {
        let highest = |signature: &Signature| {
            let declared = signature
                .parameters
                .get(index)
                .map_or(&signature.result, |it| &it.type_name)
                .to_lowercase();
            let widths = [
                ("long", i64::MAX),
                ("int64", i64::MAX),
                ("int", i32::MAX.into()),
            ];
            let is_plain = !declared.contains("big") && !declared.contains("unsigned");
            widths
                .into_iter()
                .find(|(word, _)| is_plain && declared.contains(word))
                .map(|it| it.1)
        };
        self.signatures
            .iter()
            .filter(|it| it.has_fixed_widths)
            .filter_map(highest)
            .max()
    }

    fn find(&self, source: &Source, count: Option<usize>) -> Result<Signature, Error> {
        let all =
            signature::all_in(source).ok_or_else(|| Error::new(say::cannot_call(&source.name)))?;
        let takes_them =
            |it: &&Signature| count.map_or(!it.parameters.is_empty(), |count| it.takes(count));
        let mut fitting: Vec<_> = all.iter().filter(takes_them).collect();
        let known_names = self.signatures.iter().map(|it| &*it.name);
        let preferred = self
            .chosen
            .as_deref()
            .into_iter()
            .chain(["solution"])
            .chain(known_names);
        if let Some(found) = preferred
            .filter_map(|name| fitting.iter().find(|it| it.name == name))
            .next()
        {
            return Ok((*found).clone());
        }
        let preferences: [fn(&Signature) -> bool; 3] = [
            |it| !it.is_private,
            |it| !it.is_a_helper,
            |it| {
                it.class
                    .as_ref()
                    .is_some_and(|class| class.ends_with("Solution"))
            },
        ];
        for is_preferred in preferences {
            if fitting.iter().any(|it| is_preferred(it)) {
                fitting.retain(|it| is_preferred(it));
            }
        }
        match fitting[..] {
            [only] => Ok(only.clone()),
            [] => Err(Error::new(say::no_function(
                &source.name,
                self.parameters.join(", "),
            ))),
            _ => {
                let names: Vec<_> = fitting.iter().map(|it| &*it.name).collect();
                Err(
                    Error::new(say::several_functions(&source.name, names.join(", ")))
                        .with_help(say::choose_one(names[0])),
                )
            }
        }
    }
}

/// Whether a source is a function as a site takes it, and not a program that reads its input.
pub fn is_a_function(source: &Source) -> bool {
    let is_javascript = source.language.is_some_and(|it| it.id == "javascript");
    let is_an_entry = |it: &Signature| {
        let is_in_a_solution = it
            .class
            .as_ref()
            .is_some_and(|class| class.ends_with("Solution"));
        !it.parameters.is_empty() && (it.name == "solution" || is_in_a_solution || is_javascript)
    };
    source.run.is_none()
        && !signature::reads_input(source)
        && signature::all_in(source).is_some_and(|all| all.iter().any(is_an_entry))
}
