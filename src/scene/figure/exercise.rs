//! The page's way into a scene that holds the reader's code.

use super::Figure;
use super::gesture::Gesture;
use crate::scene::exercise::{Exercise, Reply};
use crate::wire::Value;
use crate::{Error, Result};

impl Figure {
    /// Null unless the scene is an exercise.
    pub fn exercise(&mut self) -> Result<Value> {
        Exercise::of_mut(&mut *self.model).map_or(Ok(Value::Null), |exercise| exercise.report())
    }

    /// Starts a run of the code as it is now. It lasts until the code changes, or another scene is opened.
    pub fn start_exam(&mut self) -> Result<()> {
        let refusal = || Error::new("", "there is no code to run; open the preset \"your-code\"");
        Exercise::of_mut(&mut *self.model).ok_or_else(refusal)?.start()?;
        self.heard += 1;
        self.seek(0.0);
        Ok(())
    }

    pub fn stop_exam(&mut self) {
        Exercise::of_mut(&mut *self.model).into_iter().for_each(|exercise| exercise.exam = None);
        self.heard += 1;
    }

    pub fn ask(&mut self) -> Result<Vec<Value>> {
        Exercise::of_mut(&mut *self.model)
            .and_then(|it| it.exam.as_mut())
            .map_or(Ok(Vec::new()), |exam| exam.ask())
    }

    pub fn hear(&mut self, reply: &Reply) {
        let exam = Exercise::of_mut(&mut *self.model).and_then(|it| it.exam.as_mut());
        if exam.is_some_and(|exam| exam.hear(reply)) {
            self.show_time();
            if matches!(self.gesture, Gesture::None) {
                self.refit();
            }
        }
        self.heard += 1;
    }
}
