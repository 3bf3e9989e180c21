// Ants that passed through each other would fall at the same times and ends. Real ants never change order,
// so the falls on the left belong to the leftmost ants, and the falls on the right to the rest.
fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let mut answers = String::new();
    for _ in 0..next() {
        let (count, length, k) = (next(), next(), next());
        let ants: Vec<(i64, i64)> = (0..count).map(|_| (next(), next())).collect();
        let left_times = ants.iter().filter(|(_, id)| *id < 0).map(|(position, _)| *position);
        let right_times = ants.iter().filter(|(_, id)| *id > 0).map(|(position, _)| length - position);
        let mut falls: Vec<(i64, i64)> = left_times.chain(right_times).zip(ants.iter().map(|(_, id)| *id)).collect();
        falls.sort();
        answers += &format!("{}\n", falls[k as usize - 1].1);
    }
    print!("{answers}");
}
