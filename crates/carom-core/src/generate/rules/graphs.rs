//! Trees, connected graphs and graphs with no cycle.

use std::cell::RefCell;
use std::hash::BuildHasher;
use std::rc::Rc;

use rustc_hash::FxBuildHasher;

use super::{Boxed, RuleBuilder};
use crate::generate::builder::{Context, Structure};
use crate::problem::Rng;
use crate::spec::{Allowed, Constraint, Format, Graph, MOST_VALUES, Order, Slot};

/// A row keeps the end by which rows are sorted for this many attempts, so as not to jump ahead of later ones.
const SORTED_ATTEMPTS: usize = 8;

/// A tree's edges, each as a parent and its child. The first vertex is the root.
fn tree(vertices: &[i64], context: &mut Context) -> Vec<[i64; 2]> {
    let rng = &mut *context.rng;
    // How far back a parent may be: a little for a deep tree, and all the way for a bushy one.
    let reach = match context.structure {
        Structure::Chain => 1,
        _ => rng.pick(&[1, 2, vertices.len(), vertices.len()]),
    };
    let edge = |child: usize| match context.structure {
        Structure::Star => [vertices[0], vertices[child]],
        _ => [
            rng.pick(&vertices[child.saturating_sub(reach)..child]),
            vertices[child],
        ],
    };
    (1..vertices.len()).map(edge).collect()
}

/// A chain or a star starts at the least vertex, which is where most programs do.
fn shuffled(mut vertices: Vec<i64>, context: &mut Context) -> Vec<i64> {
    if context.structure == Structure::Random && !context.rng.one_in(3) {
        context.rng.shuffle(&mut vertices);
    }
    vertices
}

/// The tree's edges among this many rows, in ascending order of one end. The lesser end of each
/// comes first, and the other rows are given vertices that then have many partners left.
fn sorted_by_end(
    mut tree: Vec<[i64; 2]>,
    end: usize,
    rows: usize,
    rng: &mut Rng,
) -> Vec<[Option<i64>; 2]> {
    tree.iter_mut().for_each(|edge| edge.sort_unstable());
    tree.sort_by_key(|edge| edge[end]);
    let half = [&tree[..tree.len().div_ceil(2)], &tree[tree.len() / 2..]][end];
    let mut edges: Vec<_> = tree.iter().map(|edge| edge.map(Some)).collect();
    edges.resize_with(rows, || {
        let mut edge = [None; 2];
        edge[end] = (!half.is_empty()).then(|| rng.pick(half)[end]);
        edge
    });
    edges.sort_by_key(|edge| edge[end]);
    edges
}

/// A case's graph, which the builders of both ends share.
#[derive(Default)]
struct Plan {
    /// For each row, the ends that it must have: both, if its edge is one of the tree's.
    edges: Vec<[Option<i64>; 2]>,
    sorted_end: Option<usize>,
    /// Scrambles the order that the edges of an acyclic graph follow. With 0, that is the vertices' own.
    salt: u64,
}

struct EdgeEnd<'a> {
    graph: &'a Graph,
    fields: [usize; 2],
    /// Which of the two this one builds.
    end: usize,
    plan: Rc<RefCell<Plan>>,
}

pub(super) fn edges(graph: &Graph, fields: [usize; 2]) -> Vec<(usize, Boxed<'_>)> {
    let plan = Rc::<RefCell<Plan>>::default();
    let end = |end| {
        (
            fields[end],
            Box::new(EdgeEnd {
                graph,
                fields,
                end,
                plan: plan.clone(),
            }) as Boxed,
        )
    };
    vec![end(0), end(1)]
}

impl EdgeEnd<'_> {
    fn other(&self) -> usize {
        self.fields[1 - self.end]
    }

    /// All that either end could be. The slot is the first end of the first edge.
    fn vertices(&self, slot: &Slot, context: &Context) -> Option<Vec<i64>> {
        let own = slot.allowed.ends()?;
        let mut known = slot.known.to_vec();
        let others = own.into_iter().filter_map(|value| {
            known[slot.index] = value;
            context.format.fields[self.other()].allowed(&known).ends()
        });
        let ends: Vec<_> = others.flatten().chain(own).collect();
        let all = *ends.iter().min()?..=*ends.iter().max()?;
        let [_, rows] = slot.position(slot.field.case_depth());
        Some(
            all.take(rows.min(MOST_VALUES as u64) as usize + 1)
                .collect(),
        )
    }

    /// The end by which the rows of an undirected graph are sorted, if they are.
    fn sorted_end(&self, format: &Format) -> Option<(usize, Order)> {
        let mut rules = format
            .rules
            .iter()
            .filter(|_| !matches!(self.graph, Graph::RootedTree(_)));
        rules.find_map(|rule| match rule.constraint {
            Constraint::Sorted(order) => Some((
                self.fields.iter().position(|&it| it == rule.fields[0])?,
                order,
            )),
            _ => None,
        })
    }

    fn plan(&self, slot: &Slot, context: &mut Context) -> Option<Plan> {
        let is_random = context.structure == Structure::Random;
        let is_acyclic = matches!(self.graph, Graph::Acyclic);
        let is_also_connected = context
            .format
            .rules
            .iter()
            .filter(|it| it.fields == self.fields)
            .any(|it| it.is_spanning());
        if is_acyclic && (is_random || is_also_connected) {
            let is_ordered =
                is_also_connected || context.format.fields[self.other()].is_bounded_by(slot.index);
            let salt = if is_ordered {
                0
            } else {
                context.rng.range(0..=3) as u64
            };
            return Some(Plan {
                salt,
                ..Plan::default()
            });
        }
        let mut vertices = shuffled(self.vertices(slot, context)?, context);
        if let Graph::RootedTree(Some(root)) = self.graph {
            let root = vertices
                .iter()
                .position(|&it| it == root.value(slot.known))?;
            vertices.swap(0, root);
        }
        let tree = tree(&vertices, context);
        let [_, rows] = slot.position(slot.field.case_depth());
        let rows = rows.min(MOST_VALUES as u64) as usize;
        if let Some((end, order)) = self.sorted_end(context.format) {
            let mut edges = sorted_by_end(tree, end, rows, context.rng);
            if order.is_descending {
                edges.reverse();
            }
            return Some(Plan {
                edges,
                sorted_end: Some(end),
                salt: 0,
            });
        }
        let mut edges: Vec<_> = tree.into_iter().map(|edge| edge.map(Some)).collect();
        edges.resize(rows, [None; 2]);
        if is_random {
            context.rng.shuffle(&mut edges);
        }
        if is_random && !matches!(self.graph, Graph::RootedTree(_)) {
            edges
                .iter_mut()
                .filter(|edge| edge[0].is_some())
                .for_each(|edge| context.rng.shuffle(edge));
        }
        Some(Plan {
            edges,
            ..Plan::default()
        })
    }
}

impl RuleBuilder for EdgeEnd<'_> {
    fn narrow(&mut self, slot: &Slot, allowed: Allowed, context: &mut Context) -> Allowed {
        let depth = slot.field.case_depth();
        if slot.index < self.other() && slot.previous(depth).is_none() && context.attempt == 0 {
            self.plan
                .replace(self.plan(slot, context).unwrap_or_default());
        }
        let [position, _] = slot.position(depth);
        let plan = self.plan.borrow();
        // Another rule may want the ends the other way round, or an earlier row may have the edge.
        let planned_end = match (context.attempt, plan.sorted_end) {
            (0, _) => Some(self.end),
            (1, None) => Some(1 - self.end),
            (1..=SORTED_ATTEMPTS, Some(end)) if end == self.end => Some(end),
            _ => None,
        };
        match planned_end.and_then(|end| plan.edges.get(position as usize)?[end]) {
            Some(end) => allowed.only([end]),
            None => allowed,
        }
    }

    fn accepts(&self, slot: &Slot, value: i64) -> bool {
        let other = slot.before.get(self.other(), &slot.path);
        let Some(other) = other.filter(|_| matches!(self.graph, Graph::Acyclic)) else {
            return true;
        };
        let rank = |vertex: i64| match self.plan.borrow().salt {
            0 => vertex,
            salt => FxBuildHasher.hash_one((salt, vertex)) as i64,
        };
        let ends = [value, other.value];
        rank(ends[self.end]) < rank(ends[1 - self.end])
    }
}

/// For each vertex, its parent's place counted from 1, or 0 for the root.
#[derive(Default)]
struct Parents(Vec<i64>);

pub(super) fn parents() -> Boxed<'static> {
    Box::new(Parents::default())
}

impl RuleBuilder for Parents {
    fn narrow(&mut self, slot: &Slot, allowed: Allowed, context: &mut Context) -> Allowed {
        let depth = slot.field.case_depth();
        let [position, total] = slot.position(depth);
        if slot.previous(depth).is_none() {
            let total = total.min(MOST_VALUES as u64);
            let vertices = shuffled((1..=total as i64).collect(), context);
            self.0 = vec![0; total as usize];
            for [parent, child] in tree(&vertices, context) {
                self.0[child as usize - 1] = parent;
            }
        }
        let parent = self.0.get(position as usize).zip(slot.allowed.ends());
        allowed.only(parent.map(|(&parent, [no_parent, _])| no_parent.saturating_add(parent)))
    }
}
