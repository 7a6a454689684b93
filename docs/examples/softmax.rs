//! Turns logits into probabilities. Run it with `cargo run --release --example softmax`.

fn softmax(values: &mut [f32]) {
    let greatest = values.iter().copied().fold(f32::NEG_INFINITY, f32::max);
    values.iter_mut().for_each(|value| *value -= greatest);
    rvmath::slice::exp_in_place(values);
    let sum: f32 = values.iter().sum();
    values.iter_mut().for_each(|value| *value /= sum);
}

fn main() {
    let masked = f32::NEG_INFINITY;
    let mut values = [2.0, 1.0, masked, 0.0];
    softmax(&mut values);
    println!("{values:.4?}");
}
