//! Each piece of work beside its peer, on the same inputs in one run, as rows of a Markdown table.
//! Arguments choose the groups: `aiming`, `sweeping`, `flying`.

mod aiming;
mod flying;
mod measure;
mod space;
mod swap;
mod sweeping;

fn main() -> leadshot::Result<()> {
    let chosen: Vec<String> = std::env::args().skip(1).collect();
    let wanted = |group: &str| chosen.is_empty() || chosen.iter().any(|name| name == group);
    if wanted("aiming") {
        aiming::run()?;
    }
    if wanted("sweeping") {
        sweeping::run()?;
    }
    if wanted("flying") {
        flying::run()?;
        space::run()?;
    }
    Ok(())
}
