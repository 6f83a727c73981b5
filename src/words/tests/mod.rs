mod built_in;
mod files;
