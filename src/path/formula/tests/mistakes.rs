//! Wrong and ambiguous input.

use super::super::check_params;
use super::{owned, parse, parse_with};

#[test]
fn errors_give_the_cause_and_the_place() {
    for (text, index, cause) in [
        ("", 0, "is empty"),
        ("x(t) = ", 6, "is empty"),
        ("1,5*t", 1, "decimal comma"),
        ("2(1,5*t)", 3, "decimal comma"),
        ("sin(1,5*t)", 5, "decimal comma"),
        ("pow(t, 0,5)", 8, "decimal comma"),
        ("t, 2", 1, "has a comma"),
        ("1 000", 2, "two numbers"),
        ("1.2.3", 3, "unexpected \".\""),
        ("2½", 1, "two numbers"),
        ("t2", 0, "write t*2 or t^2"),
        ("sin2t", 0, "did you mean sin(2t)?"),
        ("2log(t)", 1, "write ln"),
        ("sin 2t", 0, "ambiguous argument"),
        ("sin t/2", 0, "ambiguous argument"),
        ("sin pi*t", 0, "ambiguous argument"),
        ("√2t", 0, "ambiguous argument"),
        ("ln^-1(t)", 0, "ambiguous power"),
        ("t²^3", 2, "power of a power"),
        ("Asin(t)", 0, "write A*sin or asin"),
        ("basin(t)", 0, "more than one way"),
        ("t % 2", 2, "mod(a, b)"),
        ("t mod 2", 2, "without brackets"),
        ("2*T", 2, "did you mean \"t\"?"),
        ("sine(t)", 0, "did you mean \"sin\"?"),
        ("𝑡\u{200B}+speed", 3, "unknown name \"speed\""),
        ("Math.random()", 5, "unknown function \"random\""),
        ("2 noise [t]", 2, "unknown function \"noise\""),
        ("t.signum()", 2, "unknown function \"signum\""),
        ("exp3(t)", 0, "unknown function \"exp3\" at character 1; did you mean \"exp\"?"),
        ("speed*(t)", 0, "unknown name \"speed\""),
        ("atan2(t)", 0, "gives atan2 1 argument"),
        ("min(t)", 0, "2 or more"),
        ("sin()", 0, "gives sin 0 arguments"),
        ("2sin", 1, "without brackets"),
        ("2*sin(t", 5, "unclosed bracket"),
        ("2*(", 2, "unclosed bracket"),
        ("|t", 0, "unclosed bracket"),
        ("(t]", 2, "mismatched bracket"),
        ("t)", 1, "unopened bracket"),
        ("t + ", 2, "ends with \"+\""),
        ("t * / 2", 4, "needs a value"),
        ("()", 1, "needs a value"),
        ("t = 2", 2, "right-hand side"),
        ("t > 2", 2, "no conditions"),
        ("t // 2", 2, "floor(a/b)"),
        ("t$", 1, "unexpected \"$\""),
        ("t+1e999", 2, "too large"),
        ("t+10^999", 4, "too large"),
        ("t+1/0", 3, "undefined"),
        ("t*sqrt(-a)", 2, "undefined"),
    ] {
        let error = parse(text).expect_err(text);
        let message = error.to_string();
        assert_eq!((error.field(), error.position()), ("x", Some(index)), "{text}: {message}");
        assert!(message.contains(cause), "{text}: {message}");
        assert!(message.contains(&format!("at character {}", index + 1)), "{text}: {message}");
    }
    let message = parse_with("2*sni(t)", &[]).unwrap_err().to_string();
    assert_eq!(message, "x has an unknown function \"sni\" at character 3; did you mean \"sin\"?");
}

#[test]
fn size_is_limited() {
    assert!(parse(&"t+".repeat(5_001)).unwrap_err().to_string().contains("too long"));
    assert!(parse(&"t".repeat(9_000)).unwrap_err().to_string().len() < 200);
    let nest = || {
        for opening in ["(", "t^", "2^-", "√", "sin(", "sin^(", "|", "t.max("] {
            let text = opening.repeat(1_500) + "t";
            assert!(parse(&text).unwrap_err().to_string().contains("nested too deeply"), "{opening}");
        }
    };
    // Half of the stack that wasm has.
    #[cfg(not(target_arch = "wasm32"))]
    std::thread::Builder::new().stack_size(512 << 10).spawn(nest).unwrap().join().unwrap();
    #[cfg(target_arch = "wasm32")]
    nest();
}

#[test]
fn parameters_are_checked() {
    assert!(check_params(&owned(&[("ω", 1.0), ("v₀", 2.0), ("top_speed", -3.0), ("pi", 3.0)])).is_ok());
    let field = |params: &[(&str, f64)]| check_params(&owned(params)).unwrap_err().field().to_owned();
    assert_eq!(field(&[("t", 1.0)]), "params.t");
    assert_eq!(field(&[("2a", 1.0)]), "params.2a");
    assert_eq!(field(&[("a b", 1.0)]), "params.a b");
    assert_eq!(field(&[("a", f64::NAN)]), "params.a");
    assert_eq!(field(&[("v0", 1.0), ("v₀", 2.0)]), "params.v₀");
    assert_eq!(field(&[("", 1.0)]), "params");
    assert_eq!(field(&[("a", 1.0); 257]), "params");
}
