//! Writes words and comments in the syntax that PGN and PBN share.

/// Text that is built a word at a time, in lines of a given width.
pub struct TextLines {
    text: String,
    width: usize,
    /// Of the last line.
    length: usize,
}

impl TextLines {
    pub fn new(width: usize) -> Self {
        Self { text: String::new(), width, length: 0 }
    }

    pub fn word(&mut self, word: &str) {
        let length = word.chars().count();
        // At the head of a line, these two would be taken for an escape and a tag.
        if self.length + 1 + length > self.width && !word.starts_with(['%', '[']) {
            self.end_line();
        }
        if self.length > 0 {
            self.text.push(' ');
            self.length += 1;
        }
        self.text += word;
        self.length += length;
    }

    pub fn end_line(&mut self) {
        if std::mem::take(&mut self.length) > 0 {
            self.text.push('\n');
        }
    }

    /// With its own spacing and line ends, as a diagram needs.
    pub fn comment(&mut self, text: &str) {
        if text.contains('}') {
            self.word(&format!("; {}", text.replace(char::is_control, " ")));
            self.end_line();
        } else if text.contains('\n') {
            self.word(&format!("{{\n{text}\n}}"));
        } else {
            self.word(&format!("{{{text}}}"));
        }
    }

    /// Broken into lines like the moves round it.
    pub fn flowing_comment(&mut self, text: &str) {
        if text.contains('}') {
            return self.comment(text);
        }
        for (index, paragraph) in format!("{{{text}}}").split("\n\n").enumerate() {
            if index > 0 {
                self.end_line();
                self.text.push('\n');
            }
            paragraph.split_ascii_whitespace().for_each(|word| self.word(word));
        }
    }

    pub fn finish(mut self) -> String {
        self.end_line();
        self.text
    }
}
