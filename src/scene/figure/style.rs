//! How an author wants a figure shown.

#[derive(Clone)]
pub(crate) struct Style {
    /// A bit for each plot to show.
    pub plots: u8,
    pub y_down: bool,
    /// New words for old. `None` hides the stage's labels.
    pub labels: Option<Vec<(String, String)>>,
}

impl Default for Style {
    fn default() -> Self {
        Self { plots: u8::MAX, y_down: false, labels: Some(Vec::new()) }
    }
}

impl Style {
    pub(super) fn word<'a>(&'a self, text: &'a str) -> &'a str {
        self.labels.iter().flatten().find(|label| label.0 == text).map_or(text, |label| &label.1)
    }
}
