use std::collections::VecDeque;
use std::num::NonZeroUsize;

use proptest::collection::btree_map;
use proptest::prelude::*;

use super::log::Log;
use super::recent_kills::RecentKills;
use super::sea::Sea;
use super::worker::StepWorker;
use crate::engine::{Engine, InTurns};
use crate::fishing::{Case, Heading, Shark};

/// Up to several runs of sharks. Shallow boards make stale sharks fight, since much of each is
/// caught.
fn case() -> impl Strategy<Value = Case> {
    let heading = prop::sample::select(&Heading::ALL[..]);
    (prop_oneof![1..4u32, 20..30u32], 2..50u32).prop_flat_map(move |(rows, columns)| {
        let area = rows * columns;
        let traits = (0..4u32, heading.clone(), 0..5000u32);
        btree_map(0..area, traits, 1..=area as usize * 3 / 4).prop_map(move |sharks| {
            let shark = |(cell, (speed, heading, size)): (u32, _)| Shark {
                row: cell / columns + 1,
                column: cell % columns + 1,
                speed,
                heading,
                size,
            };
            let sharks: Vec<_> = sharks.into_iter().map(shark).collect();
            Case::new(rows, columns, &sharks).unwrap()
        })
    })
}

fn hash_every_board(engine: &mut Engine) {
    engine.thresholds.mapped_cells = 0;
    engine.thresholds.mapped_cells_per_body = 0;
}

/// Real threads seldom run far ahead of the log on a tiny board. These always do. With no seconds
/// remembered, the board is hashed and has no stretches.
fn total_with_workers_ahead(case: &Case, ahead: usize, remembered: usize) -> u64 {
    let mut engine = Engine::default();
    let mut stretches = Vec::new();
    match remembered {
        0 => hash_every_board(&mut engine),
        _ => stretches.resize_with(3, || InTurns::new(RecentKills::of_seconds(remembered), 1)),
    }
    let sea = Sea::new(case, &engine);
    let mut log = Log::after_the_first_catch(&sea, &engine);
    let mut under_way = VecDeque::new();
    for second in 1..sea.board.columns {
        let mut worker = StepWorker::new(&engine);
        if under_way.len() == ahead {
            worker = under_way.pop_front().unwrap();
            worker.settle(&sea, &mut log);
            worker.release_cells(&sea);
        }
        worker.read(&log);
        worker.predict(&sea, second, &stretches);
        under_way.push_back(worker);
    }
    for mut worker in under_way {
        worker.settle(&sea, &mut log);
    }
    assert_eq!(log.living + log.dead.len(), sea.len());
    log.total
}

proptest! {
    #![proptest_config(crate::testing::seeded(300))]

    #[test]
    fn predictions_are_corrected_however_little_they_knew(case in case()) {
        let expected = case.simulate().unwrap();
        let pipelines = [(1, 1), (2, 1), (3, 2), (4, 3), (4, 1), (2, 3), (2, 0), (4, 0)];
        for (ahead, remembered) in pipelines {
            prop_assert_eq!(total_with_workers_ahead(&case, ahead, remembered), expected);
        }
    }

    #[test]
    fn any_number_of_threads_catches_the_same(case in case(), threads in 2..5usize) {
        let mut engine = Engine { threads: NonZeroUsize::new(threads), ..Engine::default() };
        engine.thresholds.items_a_thread = 1;
        engine.thresholds.shared_sharks = 3;
        engine.thresholds.few_sharks = 2;
        let expected = case.simulate().unwrap();
        prop_assert_eq!(super::solve(&case, &engine), expected);
        hash_every_board(&mut engine);
        prop_assert_eq!(super::solve(&case, &engine), expected);
    }
}
