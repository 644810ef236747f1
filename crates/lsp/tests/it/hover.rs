//! What is said of the text under the cursor.

use serde_json::json;

use crate::editor::{Editor, both};

fn hover(editor: &mut Editor, scheme: &str, ron: &str) -> String {
    let answer = editor.ask_at("hover", editor.pick(scheme, ron), json!({})).unwrap();
    answer["contents"]["value"].as_str().unwrap_or_default().to_owned()
}

#[test]
fn a_clip_shows_its_length() {
    for mut editor in both() {
        let defined = hover(&mut editor, "(4 \"歩¦く", "(4, \"歩¦く");
        assert!(
            defined.starts_with("clip `歩く🐾`: 0.667 s, 20 frames at 30 fps, loops\n\n```"),
            "{defined}"
        );
        let source = hover(&mut editor, "\"r¦un\"", "\"r¦un\"");
        assert_eq!(source, "clip `run` in `héros.glb`: 0.667 s, 20 frames at 30 fps");
    }
}

#[test]
fn a_transition_shows_its_options_and_where_each_is_from() {
    for mut editor in both() {
        let (all, narrow) =
            (editor.pick("hero.scm:17", "hero.ron:21"), editor.pick("hero.scm:18", "hero.ron:22"));
        let named = hover(&mut editor, "\"🐾¦hit", "\"🐾¦hit");
        let options = format!(
            "- type: frozen (from `{narrow}`)\n- duration: 0.08 s\n- curve: linear (default)"
        );
        assert_eq!(named, format!("`移動🐾` → `coup-é`\n\n{options}"));
        let rule = hover(&mut editor, ":ty¦pe frozen", "ty¦pe: Frozen");
        let options = format!("- type: frozen\n- duration: 0.3 s (from `{all}`)");
        assert!(rule.starts_with(&format!("`移動🐾`, `wave` → `coup-é`\n\n{options}")), "{rule}");
        let end = hover(&mut editor, "(¦transition-end", "¦TransitionEnd");
        assert!(end.starts_with("`coup-é` → `移動🐾`") && end.contains("when it ends"), "{end}");
    }
}

#[test]
fn parameters_joints_patterns_and_forms_are_explained() {
    for mut editor in both() {
        let param = hover(&mut editor, "blend-1d ¦速さ", "by: ¦速さ");
        assert!(
            param.starts_with("parameter `速さ`") && param.contains("How fast he goes.\n"),
            "{param}"
        );
        let joint = hover(&mut editor, "\"sp¦ine", "\"sp¦ine");
        assert!(joint.starts_with("joint `spine`, below `hips`, `root`"), "{joint}");
        assert_eq!(hover(&mut editor, "co¦up*", "co¦up*"), "Matches `coup-é`");
        assert!(hover(&mut editor, "ble¦nd-1d", "Ble¦nd1d").contains("either side of a value"));
        assert_eq!(hover(&mut editor, "fa¦st he", "fa¦st he"), "");
    }
}
