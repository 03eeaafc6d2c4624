use clap::ValueEnum;
use proptest::{prelude::*, sample::Index, test_runner::TestRunner};

use super::Parser;

#[test]
fn a_damaged_input_is_used_or_refused_with_a_reason() {
    let patch = prop_oneof!["[ -~é♘\n]{0,2}", "[0-9]{1,12}", "[a-h1-8KQNPkqp/]{1,2}"];
    let cuts = prop::collection::vec((any::<Index>(), 0..4_usize, patch), 1..4);
    for &parser in Parser::value_variants() {
        let samples = parser.samples();
        let sound = samples.iter().filter(|sample| parser.feed(sample.as_bytes()).is_ok()).count();
        assert!(2 * sound > samples.len(), "most samples for {parser:?} are refused undamaged");

        let inputs = (prop::sample::select(samples), &cuts);
        let outcome = TestRunner::new(crate::seeded()).run(&inputs, |(sample, cuts)| {
            let mut bytes = sample.into_bytes();
            for (at, length, patch) in cuts {
                let at = at.index(bytes.len() + 1);
                bytes.splice(at..bytes.len().min(at + length), patch.bytes());
            }
            prop_assert!(
                parser.feed(&bytes).err().is_none_or(|reason| reason.to_string().len() > 10)
            );
            Ok(())
        });
        outcome.unwrap_or_else(|failure| panic!("{parser:?}: {failure}"));
    }
}
