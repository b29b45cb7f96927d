//! Finds the targets that the arguments name, as `cargo build` would.

use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use serde_json::Value;

use super::{each_of, filled, or_just, process};

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Targets, as for cargo")]
pub struct Selection {
    /// Time the library, which is the default if there is no example `moves`
    #[arg(long)]
    lib: bool,
    /// An example to time; repeat it, or use commas, to compare several
    #[arg(long, value_name = "NAME", value_parser = filled)]
    example: Vec<String>,
    /// A binary to time, in the same way
    #[arg(long, value_name = "NAME", value_parser = filled)]
    bin: Vec<String>,
    /// An integration test to time, in the same way
    #[arg(long, value_name = "NAME", value_parser = filled)]
    test: Vec<String>,
    /// The member of the workspace that has the target; repeat it for several
    #[arg(short, long, value_name = "NAME", value_parser = filled)]
    package: Vec<String>,
    /// Features to turn on, with commas or spaces between
    #[arg(short = 'F', long)]
    features: Vec<String>,
    /// Turn on every feature
    #[arg(long)]
    all_features: bool,
    /// Leave out the default features
    #[arg(long)]
    no_default_features: bool,
    /// The Cargo.toml of the crate, if the current directory is outside it
    #[arg(long, value_name = "PATH")]
    pub manifest_path: Option<PathBuf>,
}

#[derive(Clone)]
pub struct Target {
    pub name: String,
    /// How cargo is told of it: `--lib`, or as in `--example=moves`.
    pub option: String,
    pub package: String,
    pub manifest: String,
    /// The workspace's own folder for what is built.
    pub directory: PathBuf,
    /// Whether cargo looks in its package if no package is named.
    is_default: bool,
}

impl Selection {
    /// The option for each target that was asked for.
    pub fn wanted(&self) -> Vec<String> {
        let named = [("example", &self.example), ("bin", &self.bin), ("test", &self.test)]
            .map(|(kind, lists)| each_of(lists).map(move |name| format!("--{kind}={name}")));
        self.lib.then(|| "--lib".into()).into_iter().chain(named.into_iter().flatten()).collect()
    }

    /// The options that choose the same features for cargo.
    pub fn feature_options(&self) -> Vec<String> {
        let lists = self.features.iter().map(|list| format!("--features={list}"));
        let all = self.all_features.then(|| "--all-features".into());
        let no_default = self.no_default_features.then(|| "--no-default-features".into());
        lists.chain(all).chain(no_default).collect()
    }

    /// The targets to time. With none named, that is the example `moves`, or else the library.
    pub fn targets(&self, toolchain: &str) -> Result<Vec<Target>> {
        let all = self.all_in_workspace(toolchain)?;
        let mut within: Vec<&Target> = Vec::new();
        for name in each_of(&self.package) {
            ensure!(all.iter().any(|target| target.package == name), "no member is named `{name}`");
            within.extend(all.iter().filter(|target| target.package == name));
        }
        within.extend(all.iter().filter(|target| self.package.is_empty() && target.is_default));
        let choices: Vec<&str> = within.iter().map(|target| target.option.as_str()).collect();
        let default =
            if choices.contains(&"--example=moves") { "--example=moves" } else { "--lib" };
        let mut chosen = Vec::new();
        for option in or_just(self.wanted(), default.into()) {
            ensure!(choices.contains(&&*option), "cannot find {option}; try {}", choices.join(" "));
            chosen.extend(within.iter().copied().filter(|each| each.option == option).cloned());
        }
        Ok(chosen)
    }

    fn all_in_workspace(&self, toolchain: &str) -> Result<Vec<Target>> {
        let mut cargo = process::cargo(toolchain, "metadata");
        cargo.args(["--no-deps", "--format-version=1"]);
        if let Some(manifest) = &self.manifest_path {
            cargo.arg("--manifest-path").arg(manifest);
        }
        let metadata: Value = match process::output(&mut cargo)? {
            Ok(json) => serde_json::from_str(&json)?,
            Err(complaint) if complaint.contains("could not find `Cargo.toml`") => {
                bail!("this is not a crate's folder; run in one, or pass --manifest-path")
            }
            Err(complaint) => bail!("cargo cannot read the crate: {complaint}"),
        };
        let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
        // cargo before 1.71 does not list them.
        let defaults = metadata["workspace_default_members"].as_array();
        let mut targets = Vec::new();
        for member in metadata["packages"].as_array().into_iter().flatten() {
            for target in member["targets"].as_array().into_iter().flatten() {
                let name = text(&target["name"]);
                let option = match text(&target["kind"][0]).as_str() {
                    "bench" | "custom-build" => continue,
                    kind @ ("example" | "bin" | "test") => format!("--{kind}={name}"),
                    _ => "--lib".into(),
                };
                let (package, manifest) = (text(&member["name"]), text(&member["manifest_path"]));
                let is_default = defaults.is_none_or(|ids| ids.contains(&member["id"]));
                let directory = text(&metadata["target_directory"]).into();
                targets.push(Target { name, option, package, manifest, directory, is_default });
            }
        }
        Ok(targets)
    }
}
