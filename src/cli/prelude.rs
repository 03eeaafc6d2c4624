//! What most commands need.

pub(super) use super::{
    experience,
    failure::{Failure, warn},
    game_args::{GameArgs, seated},
    input_lines, print, write_json,
};
pub(super) use crate::{
    engine::{
        game::{Player, Seed},
        matches::{Family, Referee},
        storage::{Folders, Record, StorageError},
        variants::{Catalogue, Rules, for_family},
    },
    language::{Language, Text, ToText},
};
