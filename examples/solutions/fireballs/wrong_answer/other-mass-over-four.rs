// Shares the mass among the four.
const STEPS: [(i64, i64); 8] = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];

#[derive(Clone, Copy)]
struct Ball {
    row: i64,
    column: i64,
    mass: i64,
    speed: i64,
    direction: usize,
}

fn split(together: &[Ball], balls: &mut Vec<Ball>) {
    let mass = together.iter().map(|ball| ball.mass).sum::<i64>() / 4;
    let speed = together.iter().map(|ball| ball.speed).sum::<i64>() / together.len() as i64;
    let alike = together.iter().all(|ball| ball.direction % 2 == together[0].direction % 2);
    let directions = if alike { [0, 2, 4, 6] } else { [1, 3, 5, 7] };
    if mass > 0 {
        balls.extend(directions.map(|direction| Ball { mass, speed, direction, ..together[0] }));
    }
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (side, count, commands) = (next(), next(), next());
    let read = |_| Ball { row: next() - 1, column: next() - 1, mass: next(), speed: next(), direction: next() as usize };
    let mut balls: Vec<Ball> = (0..count).map(read).collect();

    let mut cells = vec![Vec::new(); (side * side) as usize];
    for _ in 0..commands {
        for mut ball in balls.drain(..) {
            let (down, across) = STEPS[ball.direction];
            ball.row = (ball.row + down * ball.speed).rem_euclid(side);
            ball.column = (ball.column + across * ball.speed).rem_euclid(side);
            cells[(ball.row * side + ball.column) as usize].push(ball);
        }
        for together in &mut cells {
            match together.len() {
                0 => {}
                1 => balls.push(together[0]),
                _ => split(together, &mut balls),
            }
            together.clear();
        }
    }
    println!("{}", balls.iter().map(|ball| ball.mass).sum::<i64>());
}
