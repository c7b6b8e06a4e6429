//! A list of shapes as SVG elements.

use glam::DVec2;

use super::{Align, DASH, Ink, Pen, Shape};
use crate::math::check::quote;

fn number(value: f64) -> String {
    quote((value * 100.0).round() / 100.0)
}

fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        match character {
            '&' => escaped.push_str("&amp;"),
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            '"' => escaped.push_str("&quot;"),
            // XML has no way to write these.
            '\0'..' ' | '\u{fffe}' | '\u{ffff}' => escaped.push(' '),
            _ => escaped.push(character),
        }
    }
    escaped
}

fn open(out: &mut String, name: &str, attributes: &[(&str, String)]) {
    out.extend(["<", name]);
    for (key, value) in attributes {
        out.extend([" ", key, "=\"", &escape(value), "\""]);
    }
    out.push('>');
}

/// Appends `shapes`, in the CSS colours that `colour` gives.
pub(crate) fn write(out: &mut String, shapes: &[Shape], colour: &dyn Fn(Ink) -> String) {
    let paint = |pen: &Pen| {
        let mut paint = vec![("fill", colour(pen.ink)), ("fill-opacity", number(pen.fill.into()))];
        if pen.width > 0.0 {
            let (width, opacity) = (number(pen.width.into()), number(pen.opacity.into()));
            paint.extend([("stroke", colour(pen.ink)), ("stroke-width", width), ("stroke-opacity", opacity)]);
            paint.extend(pen.dashed.then(|| ("stroke-dasharray", DASH.map(number).join(" "))));
        }
        paint
    };
    let pair = |point: &DVec2| number(point.x) + "," + &number(point.y);
    for shape in shapes {
        let name = match shape {
            Shape::Path { points, closed, pen } => {
                let name = if *closed { "polygon" } else { "polyline" };
                let points = points.iter().map(pair).collect::<Vec<_>>().join(" ");
                open(out, name, &[vec![("points", points)], paint(pen)].concat());
                name
            }
            Shape::Region { rings, pen } => {
                let ring =
                    |ring: &Vec<DVec2>| format!("M{}z", ring.iter().map(pair).collect::<Vec<_>>().join(" "));
                open(out, "path", &[vec![("d", rings.iter().map(ring).collect())], paint(pen)].concat());
                "path"
            }
            Shape::Circle { center, radius, pen } => {
                let place = vec![("cx", number(center.x)), ("cy", number(center.y)), ("r", number(*radius))];
                open(out, "circle", &[place, paint(pen)].concat());
                "circle"
            }
            Shape::Text { at, text, align, ink } => {
                let anchor = match align {
                    Align::Left => "start",
                    Align::Center => "middle",
                    Align::Right => "end",
                };
                let halo = [
                    ("stroke", colour(Ink::Paper)),
                    ("stroke-width", "4".into()),
                    ("paint-order", "stroke".into()),
                ];
                let place = [("x", number(at.x)), ("y", number(at.y + 4.0)), ("text-anchor", anchor.into())];
                open(out, "text", &[&place[..], &halo, &[("fill", colour(*ink))]].concat());
                out.push_str(&escape(text));
                "text"
            }
            Shape::Clipped { min, max, shapes } => {
                // An inner viewport clips, and needs no id that could clash in a page.
                let size = *max - *min;
                let place = [("x", min.x), ("y", min.y), ("width", size.x), ("height", size.y)];
                let view = ("viewBox", pair(min) + " " + &pair(&size));
                open(
                    out,
                    "svg",
                    &[place.map(|(key, value)| (key, number(value))).to_vec(), vec![view]].concat(),
                );
                write(out, shapes, colour);
                "svg"
            }
        };
        out.extend(["</", name, ">\n"]);
    }
}
