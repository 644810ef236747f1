//! Why a file cannot be imported, or a clip cannot be treated as asked.

/// Why a file cannot be imported, or a clip cannot be treated as asked.
///
/// Messages name the clip, the joint and the cause. The caller knows the file's name and adds it.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum ImportError {
    /// The bytes are in no format that this crate knows.
    #[error("this is not a glTF, BVH or FBX file{hint}")]
    UnknownFormat {
        /// What it looks like instead, as the end of the sentence, or nothing.
        hint: &'static str,
    },
    /// The file only stands for one that Git LFS has not fetched.
    #[error("it is a Git LFS pointer, and `git lfs pull` fetches the real file")]
    LfsPointer,
    /// A name in a text file is in neither UTF-8 nor UTF-16.
    #[error("the name \"{name}\" is not UTF-8 text")]
    Encoding {
        /// With U+FFFD for what could not be read.
        name: String,
    },
    /// The file uses something that this build cannot read.
    #[error("{what} is not supported")]
    Unsupported {
        /// The version, extension or format.
        what: String,
    },
    /// The file ends before its contents do.
    #[error("the file is cut short: {cause}")]
    Truncated {
        /// What is missing.
        cause: String,
    },
    /// A text file has a mistake at a known place.
    #[error("line {line}: {cause}")]
    Syntax {
        /// Counted from 1.
        line: usize,
        /// What is wrong there.
        cause: String,
    },
    /// The file contradicts itself or its format.
    #[error("{cause}")]
    Malformed {
        /// What is wrong, and where.
        cause: String,
    },
    /// A file that this one refers to cannot be read.
    #[error("cannot read \"{path}\", which the file refers to: {cause}")]
    SideFile {
        /// Relative to the file that names it.
        path: String,
        /// What the callback reported.
        cause: String,
    },
    /// There is more of something than can be held.
    #[error("too many {what}: {count}, and the limit is {limit}")]
    TooLarge {
        /// What was counted, in the plural.
        what: &'static str,
        /// How many there are, at least.
        count: u64,
        /// How many there may be.
        limit: u64,
    },
    /// The scale asked for is not a positive number.
    #[error("the scale must be a positive number, not {scale}")]
    BadScale {
        /// As given.
        scale: f32,
    },
    /// The file has nothing to make a skeleton of.
    #[error("the file has no skin and no animation, so it has no skeleton")]
    NoSkeleton,
    /// The file has a skeleton but no clip.
    #[error("the file has no animation")]
    NoAnimation,
    /// A node is its own ancestor.
    #[error("the nodes form a cycle: \"{node}\" is its own ancestor")]
    NodeCycle {
        /// A node on the cycle.
        node: String,
    },
    /// A clip's data is unusable.
    #[error("clip \"{clip}\"{}: {cause}", on_joint(.joint))]
    BadClip {
        /// The clip's name.
        clip: String,
        /// The joint whose track is at fault, if one is.
        joint: Option<String>,
        /// What is wrong with it.
        cause: String,
    },
    /// A clip moves none of the joints of the skeleton that is to play it.
    #[error(
        "clip \"{clip}\" has no joint in common with the rig: \
         it moves joints such as \"{source_joint}\", and the rig has joints such as \"{rig_joint}\""
    )]
    NoCommonJoint {
        /// The clip's name.
        clip: String,
        /// One of the clip's joints.
        source_joint: String,
        /// One of the rig's joints.
        rig_joint: String,
    },
    /// Two files have the same joints with other axes, and no pose in common to compare them by.
    #[error(
        "the bones from \"{joint}\" down have other axes than the rig's, \
         and the two files share no rest or bind pose that shows how they differ"
    )]
    OtherAxes {
        /// The top of the skeleton, in the rig.
        joint: String,
    },
    /// A joint table names a joint that its skeleton lacks.
    #[error("the {} has no joint \"{joint}\"", if *.in_source { "imported file" } else { "rig" })]
    UnknownJoint {
        /// The name as given.
        joint: String,
        /// Whether it was looked for in the file being imported, rather than in the rig.
        in_source: bool,
    },
    /// Two skeletons cannot be matched well enough to move clips between them.
    #[error("cannot retarget: {cause}")]
    Retarget {
        /// Which joints could not be matched.
        cause: String,
    },
    /// A foot never steps.
    #[error("clip \"{clip}\": joint \"{joint}\" takes no step, so it has no foot plant")]
    NoFootPlant {
        /// The clip's name.
        clip: String,
        /// The foot.
        joint: String,
    },
}

fn on_joint(joint: &Option<String>) -> String {
    joint.as_ref().map(|joint| format!(", joint \"{joint}\"")).unwrap_or_default()
}

impl ImportError {
    pub(crate) fn malformed(cause: impl Into<String>) -> Self {
        Self::Malformed { cause: cause.into() }
    }

    pub(crate) fn bad_clip(clip: &str, joint: Option<&str>, cause: impl ToString) -> Self {
        let (clip, joint) = (clip.to_owned(), joint.map(str::to_owned));
        Self::BadClip { clip, joint, cause: cause.to_string() }
    }
}

pub(crate) type Result<T, E = ImportError> = std::result::Result<T, E>;

pub(crate) fn within_limit(what: &'static str, count: usize, limit: usize) -> Result<()> {
    if count > limit {
        return Err(ImportError::TooLarge { what, count: count as u64, limit: limit as u64 });
    }
    Ok(())
}
