//! A list of a folder's files, for a gamepad, which cannot work the system's own dialog.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use super::{Browse, prelude::*, turn_page};

const WIDTH: f32 = 560.0;
const ROWS: usize = 7;
const ROW_HEIGHT: f32 = 37.0;

#[derive(Resource)]
pub struct OpenFolder {
    pub purpose: Browse,
    path: PathBuf,
    entries: io::Result<Vec<Entry>>,
    page: usize,
}

/// Folders come first.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    is_file: bool,
    path: PathBuf,
}

impl OpenFolder {
    pub fn new(purpose: Browse, path: PathBuf) -> Self {
        Self { entries: list(&path, &purpose), purpose, path, page: 0 }
    }

    /// Returns what was chosen.
    fn show_entries(&mut self, ui: &mut Ui) -> Option<PathBuf> {
        let (top, mut chosen) = (ui.cursor().top(), None);
        match &self.entries {
            Err(cause) => _ = ui.label(ui.tr(say!("folder-unreadable", cause = cause.to_string()))),
            Ok(entries) if entries.is_empty() => _ = aside_label(ui, say!("folder-empty")),
            Ok(_) => {}
        }
        let entries = self.entries.as_deref().unwrap_or_default();
        for Entry { is_file, path } in entries.iter().skip(self.page * ROWS).take(ROWS) {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let label = format!("{name}{}", if *is_file { "" } else { "/" });
            chosen = chosen.or(button_row(ui, &[(path, label)]).cloned());
        }
        // The dialog keeps its size, so that its buttons stay under the cursor.
        ui.add_space((top + ROW_HEIGHT * ROWS as f32 - ui.cursor().top()).max(0.0));
        turn_page(ui, &mut self.page, entries.len().div_ceil(ROWS));
        chosen
    }
}

fn list(folder: &Path, purpose: &Browse) -> io::Result<Vec<Entry>> {
    let all = fs::read_dir(folder)?.flatten();
    let shown = all.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    let entries = shown.map(|entry| Entry { is_file: !entry.path().is_dir(), path: entry.path() });
    let is_wanted = |path: &Path| purpose.new_file().is_none() && purpose.is_of_its_kind(path);
    let mut entries = Vec::from_iter(entries.filter(|it| !it.is_file || is_wanted(&it.path)));
    entries.sort();
    Ok(entries)
}

pub(super) fn show(mut canvas: Canvas, mut folder: If<ResMut<OpenFolder>>, mut commands: Commands) {
    let mut chosen = None;
    let stays_open = modal(&canvas.context(), say!("folder-title"), WIDTH, |ui| {
        truncated(ui, aside(folder.path.display().to_string()));
        chosen = folder.show_entries(ui);
        let up = folder.path.parent().map(|parent| (Some(parent.into()), say!("folder-up").into()));
        let new = folder.purpose.new_file().map(|(name, ending)| format!("{name}.{ending}"));
        let save = new.map(|name| (Some(folder.path.join(&name)), say!("folder-save", name)));
        let (paths, labels): (Vec<_>, Vec<Text>) =
            up.into_iter().chain(save).chain([(None, say!("close").into())]).unzip();
        let pressed = button_row(ui, &Vec::from_iter(paths.iter().zip(labels)));
        chosen = chosen.take().or(pressed.cloned().flatten());
        pressed != Some(&None)
    });
    match chosen {
        Some(path) if path.is_dir() => **folder = OpenFolder::new(folder.purpose.clone(), path),
        Some(path) => {
            folder.purpose.choose(path, &mut commands);
            commands.remove_resource::<OpenFolder>();
        }
        None if !stays_open => commands.remove_resource::<OpenFolder>(),
        None => {}
    }
}
