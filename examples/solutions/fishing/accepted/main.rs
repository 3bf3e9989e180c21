// Along an axis of n cells a shark goes round a lap of 2(n-1), so a move of any length is one addition.
struct Shark {
    /// Its row and column, counted from 0.
    at: [i64; 2],
    axis: usize,
    /// Its place on its lap, counted from the first cell on the way out.
    phase: i64,
    speed: i64,
    size: i64,
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let sides = [next(), next()];
    let laps = sides.map(|cells| 2 * (cells - 1));
    let mut sharks = Vec::new();
    for _ in 0..next() {
        let (at, speed, direction, size) = ([next() - 1, next() - 1], next(), next(), next());
        let axis = usize::from(direction > 2);
        let phase = if direction == 2 || direction == 3 { at[axis] } else { laps[axis] - at[axis] };
        sharks.push(Shark { at, axis, phase, speed, size });
    }
    // Largest first, so that the first shark to claim a cell is the one that stays.
    sharks.sort_by_key(|shark| -shark.size);

    let mut total = 0;
    for angler in 0..sides[1] {
        let in_reach = (0..sharks.len()).filter(|&index| sharks[index].at[1] == angler);
        if let Some(nearest) = in_reach.min_by_key(|&index| sharks[index].at[0]) {
            total += sharks.remove(nearest).size;
        }
        let mut claimed = vec![false; (sides[0] * sides[1]) as usize];
        sharks.retain_mut(|shark| {
            let lap = laps[shark.axis];
            shark.phase = (shark.phase + shark.speed) % lap;
            shark.at[shark.axis] = shark.phase.min(lap - shark.phase);
            !std::mem::replace(&mut claimed[(shark.at[0] * sides[1] + shark.at[1]) as usize], true)
        });
    }
    println!("{total}");
}
