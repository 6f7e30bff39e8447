# SmolVLM-256M on a CPU. Nearly all its rows are one kind of puzzle, and the later stages get a few steps each.
# For what the model learns at this size, see docs/measurements.md.
model:
  name: HuggingFaceTB/SmolVLM-256M-Instruct
  # One tile of 512 px, which is 64 tokens. By default a screenshot is 9 tiles or more. At 256 px it learnt no task.
  image_processor: {do_image_splitting: false, size: {longest_edge: 1024}}
  cache_vision: true

domains:
  puzzles:
    task: captcha
    samples: {train: 400, validation: 8, test: 60}
    settings: {types: distorted_words, difficulty: easy, lang: en, platform: mobile}
    system_prompt: ""  # Ours would be most of a row's tokens.
    evaluation: {max_tokens: 36}
  grounding:
    task: grounding
    samples: {train: 16, validation: 2, test: 2}
    settings: {lang: en, platform: mobile}
    user_prompt: "{instruction}"
    questions: 4
    evaluation: {max_tokens: 12}
  navigation:  # Online RL asks with our prompts, so this keeps them.
    task: navigation
    samples: {train: 1, validation: 1, test: 1}
    settings: {apps: settings, forms: single, difficulty: easy, twists: none, lang: en, platform: mobile}
    view: {screenshots: 0}
    mid_rows: 2
    evaluation: {max_tokens: 60}

lora: {r: 16, lora_alpha: 32, target_modules: '.*(text_model.*_proj|modality_projection\.proj)'}
trainer: {use_cpu: true, bf16: false, activation_checkpointing: false, save_total_limit: 2, logging_steps: 1, report_to: none}

mid_training: {num_train_epochs: 2, per_device_train_batch_size: 1, gradient_accumulation_steps: 2, learning_rate: 4e-4, warmup_steps: 10, logging_steps: 10, save_steps: 50}
offline_rl: {max_steps: 2, num_generations: 4, per_device_train_batch_size: 4, max_completion_length: 60, learning_rate: 2e-5, save_steps: 1}
online_rl:
  domains: [navigation]
  environment: {max_steps: 2, reward: steps}
  rows_per_episode: 1
  trainer: {max_steps: 1, num_generations: 2, per_device_train_batch_size: 2, max_completion_length: 60, learning_rate: 2e-5}
merging: {density: 0.5}
distillation: {max_steps: 2, num_generations: 2, per_device_train_batch_size: 4, max_completion_length: 60, learning_rate: 2e-5, save_steps: 1}
evaluation: {compare: [base, mid, distilled]}
