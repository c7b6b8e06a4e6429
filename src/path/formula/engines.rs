//! What engines and shaders call the clock, the constants and their libraries of maths.

use std::f64::consts::{E, FRAC_1_SQRT_2, FRAC_PI_2, FRAC_PI_4, LN_2, LN_10, PI, SQRT_2, TAU};

use super::characters::in_name;
use super::helpers::{GODOT, Origin, RUST, THREE, UNITY, XNA};
use super::text::{Placed, starts_with};

pub(super) const DEGREE: f64 = PI / 180.0;

/// Clocks that start with the game, by how far they count in a second, and those that `t` cannot stand for.
const CLOCKS: [(&str, Result<f64, &str>); 9] = [
    (
        "Time.time Time.timeAsDouble Time.timeSinceLevelLoad Time.fixedTime Time.unscaledTime \
         Time.realtimeSinceStartup _Time.y _Time[1] _Time.g GetWorld()->GetTimeSeconds() \
         GetWorld()->TimeSeconds GetTimeSeconds() GetGameTimeSinceCreation() clock.getElapsedTime() \
         clock.elapsedTime state.clock.elapsedTime state.clock.getElapsedTime() time.elapsed_secs() \
         time.elapsed_seconds() globals.time love.timer.getTime() glfwGetTime() GetTime() \
         gameTime.TotalGameTime.TotalSeconds",
        Ok(1.0),
    ),
    ("Time.get_ticks_msec() OS.get_ticks_msec() Time.GetTicksMsec() performance.now() millis()", Ok(1e3)),
    ("Time.get_ticks_usec() OS.get_ticks_usec() Time.GetTicksUsec()", Ok(1e6)),
    ("_Time.x", Ok(0.05)),
    ("_Time.z", Ok(2.0)),
    ("_Time.w", Ok(3.0)),
    (
        "Time.deltaTime Time.fixedDeltaTime Time.frameCount deltaTime DeltaTime delta_time iTimeDelta iFrame \
         frameCount",
        Err("; it depends on the frame rate, so write the position in t, the time in seconds"),
    ),
    ("Date.now() time.time() Time.get_unix_time_from_system()", Err("; it counts from 1970, so write t")),
    ("_Time _SinTime _CosTime", Err("; it holds four numbers, so write t or _Time.y")),
];
/// Plain words for the time in seconds.
const TIMES: &str = "time Time TIME _time iTime iGlobalTime uTime u_time u_Time fGlobalTime elapsed \
    elapsedTime elapsed_time ElapsedTime timeElapsed time_elapsed time_passed";

const CONSTANTS: [(&str, f64); 13] = [
    ("EULERS_NUMBER UE_EULERS_NUMBER", E),
    ("UE_PI UNITY_PI", PI),
    ("TWO_PI TwoPi M_TAU UE_TWO_PI UNITY_TWO_PI", TAU),
    ("HALF_PI PiOver2 FRAC_PI_2 UE_HALF_PI UNITY_HALF_PI", FRAC_PI_2),
    ("QUARTER_PI PiOver4 FRAC_PI_4", FRAC_PI_4),
    ("Degree Deg2Rad DEG2RAD DEG_TO_RAD", DEGREE),
    ("Rad2Deg RAD2DEG RAD_TO_DEG", 180.0 / PI),
    ("SQRT2 SQRT_2 Sqrt2", SQRT_2),
    ("SQRT1_2 FRAC_1_SQRT_2 M_SQRT1_2", FRAC_1_SQRT_2),
    ("LN2 LN_2 M_LN2", LN_2),
    ("LN10 LN_10 M_LN10", LN_10),
    ("GoldenRatio", 1.618_033_988_749_895),
    ("E", E),
];

const NAMESPACES: [(&str, Origin); 6] = [
    ("mathf", UNITY),
    ("mathutils", THREE),
    ("mathhelper", XNA),
    ("f32 f64", RUST),
    ("godot", GODOT),
    ("three unity mathematics ukismetmathlibrary", 0),
];

/// The clock that `chars` starts with, and its rate or the reason to refuse it.
pub(super) fn clock(chars: &[Placed]) -> Option<(&'static str, Result<f64, &'static str>)> {
    let ends = |name: &str| chars.get(name.len()).is_none_or(|&(c, _)| in_name(c).is_none());
    CLOCKS.iter().find_map(|&(names, rate)| {
        Some((names.split(' ').find(|name| starts_with(chars, name) && ends(name))?, rate))
    })
}

pub(super) fn is_time(word: &str) -> bool {
    TIMES.split(' ').any(|name| name == word)
}

pub(super) fn constant(word: &str) -> Option<f64> {
    CONSTANTS.iter().find(|(names, _)| names.split(' ').any(|name| name == word)).map(|row| row.1)
}

/// The language that a namespace shows, or 0 if that is left to the one inside it.
pub(super) fn namespace(word: &str) -> Option<Origin> {
    let has = |names: &str| names.split(' ').any(|name| name.eq_ignore_ascii_case(word));
    NAMESPACES.iter().find(|(names, _)| has(names)).map(|row| row.1)
}
