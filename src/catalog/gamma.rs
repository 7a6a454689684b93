use super::Spread::{LogUniform, Uniform};
use super::*;

pub const FUNCTIONS: &[Function] = &[
    Function::new("lgamma", "gamma::Lgamma", "ln |gamma(x)|")
        .typical(LogUniform(0.1, 100.0))
        .step(1.0)
        .thresholds(&[
            7.888609052210118e-31, 0.0625, 0.984375, 1.03125, 1.96875, 2.0625, 2.4570247382208006,
            2.7476826467274127, 3.14358088834998, 3.955294284858598, 4.039361839740537,
            4.991544640560048, 7.000198333407325, 9.99999972442663, 13.00000000016059,
            15.999999999999952, 16.999999999999996, 1000.0, 1.329227995784916e36, 4.0850034e36,
            8.452712498170644e270, 2.5599833278516383e305,
        ])
        .custom("SetsSigngam"),
    Function::new("tgamma", "gamma::Tgamma", "the gamma function of x")
        .typical(Uniform(0.1, 30.0))
        .step(1.0)
        .thresholds(&[
            5.562684646268003e-309, 2.938736e-39, 7.888609052210118e-31, 0.0625, 35.0401, 42.0,
            132.0, 171.6243769563027, 184.0,
        ]),
    Function::with_body(
        "lgamma_r",
        "customs::lgamma_r::<Library<kernels::gamma::Lgamma>, _>(x, sign)",
        "ln |gamma(x)|, and the sign of gamma(x)",
    )
    .stores(&[("sign", Type::Int)])
    .oracle(Oracle::Named(&["lgamma"]))
    .extension()
    .glibc(&[2], &[2, 43]),
];
