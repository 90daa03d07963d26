//! The order in which a group visits nodes: Moll and Hack's partial linearisation, with skips.
//!
//! A uniform branch stays a branch. After a divergent one, the group visits both sides in order, and lanes wait at the
//! nodes that it has yet to reach. A node runs only if some lane is there, so its uniform loads need no mask.

use super::Analysis;
use std::collections::BTreeSet;

#[derive(Clone, Default)]
pub struct Visit {
    /// Later nodes at which lanes may be waiting.
    pub waiting: BTreeSet<usize>,
    /// Where to go if no lane is here; `None` if one always is.
    pub skip: Option<usize>,
    /// Where to go for each successor, or for all of them if the branch is divergent.
    pub next: Vec<usize>,
    may_be_empty: bool,
}

pub struct Schedule(pub Vec<Visit>);

impl Schedule {
    pub fn new(analysis: &Analysis) -> Schedule {
        let flow = &analysis.flow;
        let mut schedule = Schedule(vec![Visit::default(); flow.nodes.len()]);
        for (at, node) in flow.nodes.iter().enumerate() {
            if flow.is_header(at) && analysis.nodes[at].partial {
                schedule.0[at].waiting.extend(&flow.loop_at(at).exits);
            }
            let waiting = schedule.0[at].waiting.clone();
            let is_bypassed =
                || flow.nodes[node.anchor..at].iter().flat_map(|node| &node.successors).any(|&to| to > at);
            if schedule.0[at].may_be_empty && !waiting.is_empty() && is_bypassed() {
                schedule.0[at].skip = Some(schedule.go(&waiting, &[]));
            }
            schedule.0[at].next = match analysis.nodes[at].splits {
                true => vec![schedule.go(&waiting, &node.successors)],
                false => node.successors.iter().map(|&to| schedule.go(&waiting, &[to])).collect(),
            };
        }
        schedule
    }

    /// Picks the first node that has lanes, and leaves the others waiting.
    fn go(&mut self, waiting: &BTreeSet<usize>, targets: &[usize]) -> usize {
        let mut all: BTreeSet<_> = waiting.iter().chain(targets).copied().collect();
        let first = all.pop_first().expect("some lane is somewhere");
        self.0[first].may_be_empty |= targets != [first];
        self.0[first].waiting.extend(all);
        first
    }
}
