//! The functions of engines, shaders and Wolfram, each as a formula in its arguments `#1`, `#2` and so on.
//!
//! An argument is computed once, however often a recipe names it.

use super::tape::Term;

/// A set of the ways in which a call can be written, which tell its language.
pub(super) type Origin = u16;
pub(super) const BARE: Origin = 1;
/// No namespace, and a capital first.
pub(super) const CAPITAL: Origin = 2;
pub(super) const WOLFRAM: Origin = 4;
pub(super) const UNITY: Origin = 8;
pub(super) const THREE: Origin = 16;
pub(super) const RUST: Origin = 32;
pub(super) const XNA: Origin = 64;
pub(super) const OTHER_CODE: Origin = 128;
pub(super) const GODOT: Origin = 256;
const CODE: Origin = !(BARE | CAPITAL | WOLFRAM);
const ANY: Origin = !0;

/// Recipes for one name, between `;`, which differ in their number of arguments.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Helper(pub(super) &'static str);

pub(super) const NTH_ROOT: Helper = Helper("nthroot(#2,#1)");
const MAP_LINEAR: &str = "lerp(#4,#5,unlerp(#2,#3,#1))";
const ROOTS: &str = "#1^(1/#2);max(#1,0)^(1/#2)-max(-#1,0)^(1/#2)";
const EASES: &str = "saturate(#1)^#2;1-(1-saturate(#1))^(1/#2);\
    (clamp(2#1,0,1)^-#2+1-clamp(2-2#1,0,1)^-#2)/2;0#1#2";

// `order` checks the calls that use these recipes.
/// Godot and p5.js take the value first, but Unity.Mathematics and libGDX take it last.
pub(super) const REMAP_FIRST: &str = "maplinear(#1,#2,#3,#4,#5)";
/// `math.remap` is Unity.Mathematics', but Lua libraries with the same spelling take the value first.
pub(super) const REMAP_LAST: &str = "maplinear(#5,#1,#2,#3,#4)";
/// Godot takes the value first, but Motion takes it last.
pub(super) const WRAP: &str = "Mathf.Wrap(#1,#2,#3)";
/// Shaders and Godot take the value last, but three.js takes it first.
pub(super) const SMOOTHSTEP: &str = "math.smoothstep(#1,#2,#3)";
pub(super) const SMOOTHERSTEP: &str = "math.smootherstep(#1,#2,#3)";

/// Names are in lower case, without `_`. The first row that fits is taken, and one that starts with a
/// space is the reason for a refusal.
#[rustfmt::skip]
const HELPERS: &[(Origin, &str, &str)] = &[
    (CAPITAL, "lerp inverselerp smoothstep",
        " Unity's differs from other engines', so put Mathf. before it, or use lower case for the others'"),
    (RUST, "step smoothstep smootherstep", " libraries order its arguments differently, so call it by its name alone"),
    (ANY, "smoothdamp finterpto", " it depends on the frame before, so write the motion in t, such as 1 - exp(-t)"),
    // Blending
    (UNITY, "lerp", "lerp(#1,#2,saturate(#3))"),
    (ANY, "lerp mix lerpunclamped", "#1+(#2-#1)#3"),
    (UNITY, "inverselerp", "saturate(ratio(#3-#1,#2-#1))"),
    (THREE, "inverselerp", "ratio(#3-#1,#2-#1)"),
    (ANY, "inverselerp invlerp unlerp getrangepct", "(#3-#1)/(#2-#1)"),
    // Only Godot's `Mathf` has a `Remap`.
    (GODOT | UNITY | RUST, "remap", MAP_LINEAR),
    (OTHER_CODE, "remap", REMAP_LAST),
    (ANY, "remap", REMAP_FIRST),
    (BARE, "map", REMAP_FIRST),
    (ANY, "rangelerp maplinear", MAP_LINEAR),
    (WOLFRAM, "rescale", "unlerp(#2,#3,#1);maplinear(#1,#2,#3,#4,#5)"),
    (ANY, "saturate clamp01", "clamp(#1,0,1)"),
    (WOLFRAM, "clip", "clamp(#1,-1,1);clamp(#1,#2,#3)"),
    (ANY, "clip clampi constrain", "clamp(#1,#2,#3)"),
    (ANY, "movetoward movetowards", "#1+sign(#2-#1)min(abs(#2-#1),#3)"),
    (UNITY, "deltaangle", "180-mod(180-(#2-#1),360)"),
    (UNITY, "lerpangle", "#1+Mathf.DeltaAngle(#1,#2)saturate(#3)"),
    (BARE | GODOT | UNITY, "angledifference", "fmod(2fmod(#2-#1,tau),tau)-fmod(#2-#1,tau)"),
    (BARE | GODOT, "lerpangle", "#1+angledifference(#1,#2)#3"),
    // Repeating
    (RUST, "fract", "fmod(#1,1)"),
    (ANY, "fractionalpart fractional", "fmod(#1,1)"),
    (ANY, "fract frac sawtoothwave", "mod(#1,1)"),
    (ANY, "repeat fposmod posmod euclideanmodulo", "mod(#1,#2)"),
    (ANY, "remeuclid", "mod(#1,abs(#2))"),
    (ANY, "fmod", "mod(max(#1,0),abs(#2))-mod(max(-#1,0),abs(#2))"),
    (WOLFRAM, "mod", "mod(#1,#2);#3+mod(#1-#3,#2)"),
    (BARE, "wrap", WRAP),
    (ANY, "wrap", "#2+mod(#1-#2,nonzero(#3-#2))abs(sign(#3-#2))"),
    (THREE, "pingpong", "pingpong(#1,1);pingpong(#1,#2)"),
    (ANY, "pingpong", "2#2zigzag(#1/nonzero(2#2))"),
    (WOLFRAM, "trianglewave", "4zigzag(#1+0.25)-1"),
    (WOLFRAM, "squarewave", "1-2mod(floor(2#1),2)"),
    // Easing
    (ANY, "step", "unitstep(#2-#1)"),
    (ANY, "unitstep heavisidetheta", "floor(clamp(#1,-0.5,0.5))+1"),
    (WOLFRAM, "ramp", "max(#1,0)"),
    (UNITY | XNA, "smoothstep", "lerp(#1,#2,smoothstep(0,1,#3))"),
    (THREE, "smoothstep", "smoothstep(#2,#3,#1)"),
    (THREE, "smootherstep", "smootherstep(#2,#3,#1)"),
    (BARE, "smoothstep", SMOOTHSTEP),
    (BARE, "smootherstep", SMOOTHERSTEP),
    (ANY, "smoothstep", "cubic(saturate(unlerp(#1,#2,#3)))"),
    (ANY, "smootherstep", "quintic(saturate(unlerp(#1,#2,#3)))"),
    (ANY, "ease", EASES),
    (ANY, "interpeasein", "lerp(#1,#2,#3^#4)"),
    (ANY, "interpeaseout", "lerp(#1,#2,1-(1-#3)^#4)"),
    (ANY, "interpeaseinout", "lerp(#1,#2,(min(2#3,1)^#4+1-min(2-2#3,1)^#4)/2)"),
    // Angles
    (ANY, "radians degtorad deg2rad toradians degreestoradians", "#1°"),
    (ANY, "degrees radtodeg rad2deg todegrees radianstodegrees", "#1(180/pi)"),
    (WOLFRAM, "arctan", "atan(#1);atan2(#2,#1)"),
    (CAPITAL, "arctan", "atan(#1)"),
    (ANY, "atan arctan", "atan(#1);atan2(#1,#2)"),
    // Rounding
    (ANY, "trunc truncate int integerpart trunctofloat trunctoint", "floor(max(#1,0))+ceil(min(#1,0))"),
    (ANY, "floori floortoint floortofloat", "floor(#1)"),
    (ANY, "ceiling ceili ceiltoint ceiltofloat", "ceil(#1)"),
    (ANY, "roundi roundtoint roundtofloat", "round(#1)"),
    (ANY, "snapped stepify", "round(ratio(#1,#2))#2+#1(1-abs(sign(#2)))"),
    (ANY, "sgn signi", "sign(#1)"),
    (BARE, "absi", "abs(#1)"),
    (BARE, "mini", "min(#1,#2)"),
    (BARE, "maxi", "max(#1,#2)"),
    (ANY, "float double", "#1"),
    (WOLFRAM, "n", "#1"),
    // Powers
    (WOLFRAM, "log", "ln(#1);ln(#2)/ln(#1)"),
    (CODE, "log", "ln(#1);ln(#1)/ln(#2)"),
    (ANY, "loge", "ln(#1)"),
    (ANY, "power", "#1^#2"),
    (ANY, "exp2", "2^#1"),
    (OTHER_CODE, "square", "#1^2"),
    (ANY, "inversesqrt rsqrt invsqrt", "1/sqrt(#1)"),
    (ANY, "cbrt cuberoot", "nthroot(#1,3)"),
    (ANY, "nthroot surd", ROOTS),
    (ANY, "sech", "1/cosh(#1)"),
    (ANY, "csch", "1/sinh(#1)"),
    (ANY, "coth", "1/tanh(#1)"),
    (ANY, "asinh arcsinh", "ln(max(#1,0)+hypot(max(#1,0),1))-ln(max(-#1,0)+hypot(max(-#1,0),1))"),
    (ANY, "acosh arccosh", "ln(#1+sqrt(#1-1)sqrt(#1+1))"),
    (ANY, "atanh arctanh", "ln(2/(1-#1)-1)/2"),
];

/// What only recipes may call.
const PARTS: [(&str, &str); 4] = [
    ("nonzero", "#1+(1-abs(sign(#1)))"),
    ("ratio", "#1abs(sign(#2))/nonzero(#2)"),
    ("cubic", "#1^2(3-2#1)"),
    ("quintic", "#1^3(6(#1-1.25)^2+0.625)"),
];

/// The name and meaning of a call to `word`, or the reason to refuse it.
pub(super) fn find(word: &str, origin: Origin) -> Option<Result<(&'static str, Helper), &'static str>> {
    let key: String = word.chars().filter(|&c| c != '_').map(|c| c.to_ascii_lowercase()).collect();
    // `lerpf` is `lerp` for floats. C's `modf` is not `mod`.
    let stem = key.strip_suffix('f').filter(|_| origin != WOLFRAM).unwrap_or(&key);
    HELPERS.iter().filter(|row| row.0 & origin != 0).find_map(|&(_, names, recipes)| {
        let name = names.split(' ').find(|&name| name == stem)?;
        Some(if recipes.starts_with(' ') { Err(recipes) } else { Ok((name, Helper(recipes))) })
    })
}

pub(super) fn part(word: &str) -> Option<(&'static str, Helper)> {
    PARTS.iter().find(|(name, _)| *name == word).map(|&(name, recipe)| (name, Helper(recipe)))
}

fn argument_count(recipe: &str) -> usize {
    recipe.split('#').skip(1).map(|rest| usize::from(rest.as_bytes()[0] - b'0')).max().unwrap_or(0)
}

impl Helper {
    /// The fewest and the most arguments.
    pub(super) fn arity(self) -> (usize, usize) {
        let counts = self.0.split(';').map(argument_count);
        counts.fold((usize::MAX, 0), |(fewest, most), count| (fewest.min(count), most.max(count)))
    }

    /// Nothing if the last argument chooses the recipe, but varies with the time.
    pub(super) fn recipe(self, arguments: &[Term]) -> Option<&'static str> {
        let last = arguments.last()?.as_constant();
        let choice = if self.0 == EASES {
            let curve = last?;
            [curve >= 1.0, curve > 0.0, curve < 0.0, true].iter().position(|&fits| fits)?
        } else {
            // An odd root of a negative number is real.
            usize::from(
                self.0 == ROOTS && last.is_some_and(|degree| degree > 0.0 && libm::fmod(degree, 2.0) == 1.0),
            )
        };
        self.0.split(';').filter(|recipe| argument_count(recipe) == arguments.len()).nth(choice)
    }
}
