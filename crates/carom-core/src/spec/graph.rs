//! The kinds of graph that rows of edges can be promised to make.

use super::expression::Expression;

#[derive(Clone, Debug)]
pub(crate) enum Graph {
    Connected,
    Tree,
    /// Each edge is a parent and then its child. The root may be given.
    RootedTree(Option<Expression>),
    /// No cycle, whichever way the edges are followed.
    Forest,
    /// No cycle along the edges' direction.
    Acyclic,
}

impl Graph {
    /// `vertices` are the least and the highest. `known` is as at the end of the case.
    pub(super) fn admits(&self, edges: &[[i64; 2]], vertices: [i64; 2], known: &[i64]) -> bool {
        let mut names: Vec<_> = edges.iter().flatten().copied().collect();
        names.sort_unstable();
        names.dedup();
        let number = |name: i64| names.partition_point(|&it| it < name);
        let numbered: Vec<_> = edges.iter().map(|edge| edge.map(number)).collect();
        let joins = joins(names.len(), &numbered);
        let is_connected = joins as u64 >= vertices[1].abs_diff(vertices[0]);
        let is_forest = joins == edges.len();
        match self {
            Self::Connected => is_connected,
            Self::Tree => is_connected && is_forest,
            Self::Forest => is_forest,
            Self::Acyclic => is_acyclic(names.len(), &numbered),
            Self::RootedTree(root) => {
                let mut children: Vec<_> = edges.iter().map(|&[_, child]| child).collect();
                children.extend(root.iter().map(|root| root.value(known)));
                children.sort_unstable();
                is_connected && is_forest && children.is_sorted_by(|one, next| one < next)
            }
        }
    }
}

/// How many of the edges join two parts that those before had left apart.
fn joins(vertices: usize, edges: &[[usize; 2]]) -> usize {
    let mut parents: Vec<_> = (0..vertices).collect();
    let mut joins = 0;
    for edge in edges {
        let [one, other] = edge.map(|mut vertex| {
            while parents[vertex] != vertex {
                parents[vertex] = parents[parents[vertex]];
                vertex = parents[vertex];
            }
            vertex
        });
        parents[one] = other;
        joins += usize::from(one != other);
    }
    joins
}

fn is_acyclic(vertices: usize, edges: &[[usize; 2]]) -> bool {
    let mut targets = vec![Vec::new(); vertices];
    let mut incoming = vec![0; vertices];
    for &[from, to] in edges {
        targets[from].push(to);
        incoming[to] += 1;
    }
    let mut ready: Vec<_> = (0..vertices).filter(|&it| incoming[it] == 0).collect();
    while let Some(vertex) = ready.pop() {
        for &target in &targets[vertex] {
            incoming[target] -= 1;
            ready.extend((incoming[target] == 0).then_some(target));
        }
    }
    incoming.iter().all(|&count| count == 0)
}
