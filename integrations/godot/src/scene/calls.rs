//! Direct calls on `Skeleton3D`, which the small set of bindings lacks. Calls by name would take
//! several times as long as the animation does.

#![allow(unsafe_code)]

use std::ptr;
use std::sync::LazyLock;

use godot::prelude::*;
use godot::sys::{self, GDExtensionConstTypePtr, GDExtensionMethodBindPtr, GDExtensionObjectPtr};

struct Method(GDExtensionMethodBindPtr);

// SAFETY: Godot never changes a method bind, and frees it only after it has unloaded this library.
unsafe impl Send for Method {}
// SAFETY: as above.
unsafe impl Sync for Method {}

impl Method {
    /// The hash stands for the signature, as `godot --dump-extension-api` lists it.
    fn find(name: &str, hash: i64) -> Option<Self> {
        let (class, name) = (StringName::from("Skeleton3D"), StringName::from(name));
        let find = sys::interface_fn!(classdb_get_method_bind);
        // SAFETY: both names outlive the call.
        let bind = unsafe { find(class.string_sys(), name.string_sys(), hash) };
        (!bind.is_null()).then_some(Self(bind))
    }

    /// # Safety
    ///
    /// `object` must be a live `Skeleton3D`, and the method must take an index and a `T`.
    #[inline]
    unsafe fn set<T>(&self, object: GDExtensionObjectPtr, bone: i64, value: Option<T>) {
        let Some(value) = value else { return };
        let arguments: [GDExtensionConstTypePtr; 2] =
            [ptr::from_ref(&bone).cast(), ptr::from_ref(&value).cast()];
        let call = sys::interface_fn!(object_method_bind_ptrcall);
        // SAFETY: the caller's promise. Godot checks the index.
        unsafe { call(self.0, object, arguments.as_ptr(), ptr::null_mut()) }
    }
}

struct Methods {
    position: Method,
    rotation: Method,
    scale: Method,
    version: Method,
}

static METHODS: LazyLock<Option<Methods>> = LazyLock::new(|| {
    Some(Methods {
        position: Method::find("set_bone_pose_position", 1_530_502_735)?,
        rotation: Method::find("set_bone_pose_rotation", 2_823_819_782)?,
        scale: Method::find("set_bone_pose_scale", 1_530_502_735)?,
        version: Method::find("get_version", 3_905_245_786)?,
    })
});

/// A node that is known to be a `Skeleton3D`.
#[derive(Clone)]
pub struct Skeleton {
    node: Gd<Node3D>,
    methods: &'static Methods,
}

pub struct BonePose {
    pub bone: i64,
    pub position: Option<Vector3>,
    pub rotation: Option<Quaternion>,
    pub scale: Option<Vector3>,
}

impl Skeleton {
    pub fn of(node: &Gd<Node3D>) -> Option<Self> {
        let methods = METHODS.as_ref().filter(|_| node.is_class("Skeleton3D"))?;
        Some(Self { node: node.clone(), methods })
    }

    pub fn node(&self) -> &Gd<Node3D> {
        &self.node
    }

    /// Changes with its bones. A skeleton that has been freed has none.
    pub fn version(&self) -> Option<i64> {
        let (object, mut version) = (self.object()?, 0i64);
        let call = sys::interface_fn!(object_method_bind_ptrcall);
        // SAFETY: it is a live `Skeleton3D`, and the method takes nothing and gives an integer.
        unsafe { call(self.methods.version.0, object, ptr::null(), (&raw mut version).cast()) };
        Some(version)
    }

    /// Sets what is given of each bone's pose.
    #[inline]
    pub fn pose(&self, bones: impl Iterator<Item = BonePose>) {
        let (Some(object), methods) = (self.object(), self.methods) else { return };
        for BonePose { bone, position, rotation, scale } in bones {
            // SAFETY: it is a live `Skeleton3D`, and stays so, as these methods run no script. The
            // bindings' types are laid out as Godot's are.
            unsafe {
                methods.position.set(object, bone, position);
                methods.rotation.set(object, bone, rotation);
                methods.scale.set(object, bone, scale);
            }
        }
    }

    fn object(&self) -> Option<GDExtensionObjectPtr> {
        self.node.is_instance_valid().then(|| self.node.obj_sys())
    }
}
